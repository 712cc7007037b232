import { existsSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { type Manifest, type Treatment, writeBackup } from "@openclaw/backup";
import { OpenClawError } from "@openclaw/core";
import {
  configText,
  editConfig,
  formatKeyPath,
  isWithin,
  parseConfigText,
  replaceFile,
  valueAt,
} from "@openclaw/fs-storage";
import type { PluginContext } from "../../plugin.js";
import { SWITCHING } from "../switching/api.js";
import { holdsSecrets } from "./secret-files.js";

const SECRET = "It can hold secrets.";
const UNMIGRATED =
  "Its sessions and jobs are not migrated, so this backup lacks them. --include-secrets keeps it in.";
const PROGRESS_MS = 1000;
/** What is rebuilt on need, or belongs to a running process. */
const PASSING = [
  /^(agents\/[^/]+\/)?(cache|locks|logs|tmp)$/,
  /^(gateway\.json|(gateway|config)-lock\..*)$/,
  /^(agents\/[^/]+\/)?(records|keys|sessions|attachments)\/(.*\/)?(\.locks|[^/]*\.(tmp|lock))$/,
  /(^|\/)openclaw-backup-[^/]*\.tar\.gz$/,
];

export async function createBackup(
  context: PluginContext,
  { output, includeSecrets }: { output: string; includeSecrets: boolean },
  say: (text: string) => void,
): Promise<{ path: string; manifest: Manifest }> {
  const { stateDir, configFile } = context.paths;
  if (!existsSync(stateDir))
    throw new OpenClawError("invalid_params", `There is nothing to back up: ${stateDir} does not exist.`);
  const name = `openclaw-backup-${new Date().toISOString().replaceAll(":", "-")}.tar.gz`;
  const path =
    output.endsWith("/") || statSync(output, { throwIfNoEntry: false })?.isDirectory()
      ? join(output, name)
      : output;
  // A broken config is a good reason to want a backup.
  const loaded = await context.config.inspect().catch(() => undefined);
  const nameOf = (file: string): string => relative(stateDir, file).split(sep).join("/");
  const leftOut = await outside(context, loaded?.value);
  const special = new Map<string, Treatment>();
  const scratch = mkdtempSync(join(tmpdir(), "openclaw-backup-"));
  try {
    const settings = [...(loaded?.files ?? [configFile]), join(stateDir, "exec-approvals.json")];
    for (const [index, file] of settings
      .filter((one) => existsSync(one) && isWithin(stateDir, one))
      .entries()) {
      // The config may be a link into a dotfiles repository.
      const treatment = includeSecrets
        ? { instead: realpathSync(file) }
        : await withoutSecrets(context, file, join(scratch, String(index)), nameOf(file), leftOut);
      special.set(nameOf(file), treatment);
    }
    for (const file of loaded && !includeSecrets ? loaded.secretFiles : [])
      special.set(nameOf(file), { leaveOut: SECRET });
    const unread = includeSecrets
      ? []
      : await context
          .find(SWITCHING)
          ?.unreadFiles()
          .catch(() => []);
    for (const file of unread ?? [])
      if (holdsSecrets(nameOf(file))) special.set(nameOf(file), { leaveOut: UNMIGRATED });
    // Without the config, there is no telling which files it includes or takes secrets from.
    const isUnknown = (file: string): boolean => !loaded && /^[^/]+\.(json5?|txt)$/.test(file);

    let saidAt = Date.now();
    const manifest = await writeBackup({
      root: stateDir,
      output: path,
      withSecrets: includeSecrets,
      leftOut,
      treat(file) {
        if (PASSING.some((pattern) => pattern.test(file))) return "ignore";
        const isSecret = !includeSecrets && (holdsSecrets(file) || isUnknown(file));
        return special.get(file) ?? (isSecret ? { leaveOut: SECRET } : treatmentOf(file));
      },
      onProgress(done, total) {
        if (Date.now() - saidAt < PROGRESS_MS) return;
        saidAt = Date.now();
        say(`File ${done} of ${total}`);
      },
    });
    return { path, manifest };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function treatmentOf(file: string): Treatment {
  if (/^agents\/[^/]+\/(sessions|usage)\/[^/]+\.jsonl$/.test(file)) return "log";
  return /^(agents\/[^/]+\/)?(records|keys)\//.test(file) ? "copy" : "read";
}

/** A copy in which each secret is a reference to a variable. Until that is set, what needs it stays off. */
async function withoutSecrets(
  { config }: PluginContext,
  file: string,
  copy: string,
  name: string,
  leftOut: Manifest["leftOut"],
): Promise<Treatment> {
  try {
    const text = configText(file) ?? "";
    const changes = config.secretPaths(await parseConfigText(text, file)).map((path) => ({
      path,
      value: `\${SECRET_${path.join("_").toUpperCase().replace(/\W/g, "_")}}`,
    }));
    if (changes.length === 0) return { instead: realpathSync(file) };
    await replaceFile(copy, text);
    await editConfig(copy, changes, async () => {});
    for (const { path, value } of changes)
      leftOut.push({ path: name, reason: `${formatKeyPath(path)} is now ${value}.` });
    return { instead: copy };
  } catch {
    return { leaveOut: "It cannot be read as JSON5, so its secrets could not be taken out." };
  }
}

/** What belongs to this installation, but does not lie in its state directory. */
async function outside(context: PluginContext, config: unknown): Promise<Manifest["leftOut"]> {
  const { stateDir, configFile } = context.paths;
  const { agents = [] } = config ? await context.agents.roster() : {};
  const real = realpathSync(stateDir);
  const places = [configFile, ...agents.map(({ workspace }) => workspace)].filter(existsSync);
  const isOutside = (path: string): boolean =>
    path === configFile ? !isWithin(stateDir, path) : !isWithin(real, realpathSync(path));
  const database =
    "Sessions, attachments, usage, jobs and other records are in the database. Back it up with pg_dump.";
  return [
    ...(valueAt(config, ["storage", "kind"]) === "postgres"
      ? [{ path: "PostgreSQL", reason: database }]
      : []),
    ...places
      .filter(isOutside)
      .map((path) => ({ path, reason: "It is outside the state directory. Back it up too." })),
  ];
}
