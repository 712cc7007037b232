import { OpenClawError } from "@openclaw/core";
import {
  type ConfigSource,
  configLine,
  configText,
  type Env,
  expandPath,
  formatKeyPath,
  type KeyPath,
  readConfig,
  type StatePaths,
  valueAt,
} from "@openclaw/fs-storage";
import { NETWORK_VARIABLES } from "@openclaw/internal/net";
import type * as z from "zod";
import { unusableSettings } from "./gateway-schema.js";
import { markedIn } from "./marks.js";
import type { Config, ConfigSchema } from "./schema.js";

export interface LoadedConfig extends ConfigSource {
  config: Config;
  /** The paths of the keys that have no effect here. */
  ignored: string[];
  /** All that is worth a warning: those keys, what could not be filled in, and what would keep a server from starting. */
  doubts: ConfigIssue[];
  /** The files that it takes secrets from. */
  secretFiles: string[];
}

export interface ConfigIssue {
  path: string;
  message: string;
  line?: number | undefined;
}

export class InvalidConfig extends OpenClawError {
  readonly issues: ConfigIssue[];

  /** With no `file`, the issues are those of a change that was refused. */
  constructor(issues: ConfigIssue[], file?: string) {
    const lines = issues.map(
      ({ path, message, line }) =>
        `${file ? `${file}${line ? `, line ${line}` : ""}: ` : ""}${path}: ${message}.`,
    );
    const ending = file ? "Correct it, then check with `openclaw config validate`." : "Nothing was written.";
    super("config_invalid", [...lines, ending].join("\n"));
    this.issues = issues;
  }
}

/** Reads and checks the config, or `text` in its place. Unknown keys are reported, and wrong values refused. */
export async function loadConfig(
  { whole }: ConfigSchema,
  paths: StatePaths,
  env: Env,
  text?: string,
  onFile?: (path: string) => void,
): Promise<LoadedConfig> {
  const source = await readConfig(paths, env, text, onFile);
  // Outgoing requests go by the process's variables, and a proxy may be named in `.env` too.
  if (env === process.env && text === undefined)
    for (const name of NETWORK_VARIABLES) if (source.env[name]) process.env[name] ??= source.env[name];
  // Each schema is used once, so compiling it would cost more than it saves.
  const parsed = whole.safeParse(source.value, { jitless: true });
  if (parsed.success) {
    const config: Config = parsed.data;
    const ignored = droppedKeys(source.value, config, []);
    const unknown = ignored.map((path) => ({ path, message: "unknown key; it is ignored" }));
    const secretFiles = markedIn(whole, config, (meta) => meta.secretFile).map(({ value }) =>
      expandPath(String(value), paths.home, paths.stateDir),
    );
    const doubts = [...unknown, ...source.warnings, ...unusableSettings(config.gateway)];
    return { ...source, config, ignored, doubts, secretFiles };
  }
  const issues = parsed.error.issues.map(async (issue) => {
    const { path, message } = mostSpecific(issue);
    const line = await configLine(text ?? configText(paths.configFile) ?? "", path as KeyPath);
    return { path: formatKeyPath(path), message, line };
  });
  throw new InvalidConfig(await Promise.all(issues), paths.configFile);
}

/** A failed union says only "Invalid input". The branch that got furthest says why. */
function mostSpecific(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string } {
  const inner =
    issue.code === "invalid_union" ? issue.errors.flat() : issue.code === "invalid_key" ? issue.issues : [];
  const [deepest] = inner.map(mostSpecific).sort((a, b) => b.path.length - a.path.length);
  return deepest ? { path: [...issue.path, ...deepest.path], message: deepest.message } : issue;
}

/** Parsing strips what no schema knows, so the unknown keys are the ones that went missing. */
function droppedKeys(given: unknown, kept: unknown, path: KeyPath): string[] {
  if (typeof given !== "object" || typeof kept !== "object" || !given || !kept) return [];
  if (Array.isArray(given) !== Array.isArray(kept)) return [];
  return Object.entries(given).flatMap(([name, value]) => {
    const here = [...path, Array.isArray(given) ? Number(name) : name];
    return name in kept ? droppedKeys(value, valueAt(kept, [name]), here) : [formatKeyPath(here)];
  });
}
