import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { messageOf } from "@openclaw/core";
import { isWithin } from "@openclaw/internal/disk";
import * as z from "zod";

export const ID = /^(?!(constructor|prototype)$)[a-z0-9][\w.-]{0,99}$/i;

const ENDINGS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs"];
/** OpenClaw's earlier names are still on published plugins. */
const BRANDS = ["openclaw", "moltbot", "clawdbot"] as const;

const text = z.string().optional().catch(undefined);
const files = z.array(z.string()).optional();
const entriesSchema = z.object({ extensions: files, runtimeExtensions: files }).optional();
const packageSchema = z.object({
  ...{ name: text, version: text, description: text, main: text },
  ...{ openclaw: entriesSchema, moltbot: entriesSchema, clawdbot: entriesSchema },
});
const manifestSchema = z.object({
  ...{ id: text, version: text, description: text },
  configSchema: z.record(z.string(), z.unknown()).optional(),
  uiHints: z.record(z.string(), z.object({ sensitive: z.boolean().optional() })).catch({}),
  skills: z.array(z.string()).catch([]),
});

/** What is known of a plugin without running any of its code. */
export interface Found extends Partial<z.infer<typeof manifestSchema>> {
  id: string;
  /** Its folder, or its only file. */
  path: string;
  root: string;
  /** The real paths of the modules to load. */
  entries: string[];
  /** Why it cannot be loaded. */
  fault?: string;
}

/** The plugin at a path, or else those directly in that folder. */
export function pluginsAt(path: string): Found[] {
  return isPlugin(path) || !isFolder(path) ? [readPlugin(path)] : pluginsIn(path);
}

export function pluginsIn(folder: string): Found[] {
  return (isFolder(folder) ? readdirSync(folder) : [])
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort()
    .map((name) => join(folder, name))
    .filter(isPlugin)
    .map((path) => readPlugin(path));
}

export function readPlugin(path: string, name = basename(path).replace(/\.[cm]?[jt]s$/, "")): Found {
  const root = isFolder(path) ? path : dirname(path);
  const found: Found = { id: name, path, root, entries: [] };
  try {
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    const isAlone = root !== path;
    const about = isAlone ? {} : readJson(join(root, "package.json"), packageSchema);
    found.id = about.name?.replace(/^@.*\//, "") ?? name;
    const manifestFile = BRANDS.map((brand) => join(root, `${brand}.plugin.json`)).find(existsSync);
    const manifest = manifestFile ? readJson(manifestFile, manifestSchema) : undefined;
    Object.assign(found, manifest, {
      id: manifest?.id ?? found.id,
      version: about.version ?? manifest?.version,
      description: manifest?.description ?? about.description,
    });
    if (!ID.test(found.id))
      throw new Error(`"${found.id}" cannot be an id. Use letters, digits, ".", "-" and "_".`);
    found.entries = isAlone ? [realpathSync(path)] : entriesOf(root, about, manifest !== undefined);
  } catch (error) {
    found.fault = messageOf(error);
  }
  return found;
}

function entriesOf(root: string, about: z.infer<typeof packageSchema>, hasManifest: boolean): string[] {
  const exists = (name: string): boolean => existsSync(resolve(root, name));
  const { extensions = [], runtimeExtensions = [] } = BRANDS.map((brand) => about[brand]).find(Boolean) ?? {};
  const named =
    runtimeExtensions.length > 0 && runtimeExtensions.every(exists) ? runtimeExtensions : extensions;
  const usual = [
    ...ENDINGS.map((ending) => `index${ending}`),
    ...(hasManifest && about.main ? [about.main] : []),
  ];
  const entries = named.length > 0 ? named : usual.filter(exists).slice(0, 1);
  if (entries.length === 0)
    throw new Error("It has no index.ts, and its package.json names no entry in openclaw.extensions.");
  return entries.map((name) => {
    // A package may name its source and ship only what was built from it.
    const built = join("dist", name.replace(/^(\.\/)?src\//, "").replace(/ts$/, "js"));
    const file = [name, built].find(exists);
    if (!file) throw new Error(`Its entry ${name} is missing. It may have to be built first.`);
    const real = realpathSync(resolve(root, file));
    if (!isWithin(realpathSync(root), real)) throw new Error(`Its entry ${name} lies outside its folder.`);
    return real;
  });
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isPlugin(path: string): boolean {
  if (!isFolder(path)) return ENDINGS.includes(extname(path)) && !/\.(d|test)\.\w+$/.test(path);
  const signs = ["package.json", "openclaw.plugin.json", ...ENDINGS.map((ending) => `index${ending}`)];
  return signs.some((name) => existsSync(join(path, name)));
}

/** A file that is not there counts as an empty object. */
export function readJson<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {}, { jitless: true });
  } catch (error) {
    throw new Error(
      `${basename(file)} is not valid: ${error instanceof z.ZodError ? issuesOf(error) : messageOf(error)}`,
    );
  }
}

export function issuesOf({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; ");
}
