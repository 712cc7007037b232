import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@openclaw/core";
import { isRecord, parseJson, recordOf, valueAt } from "@openclaw/internal";
import { readTextFile, requireText } from "@openclaw/internal/disk";
import { type Env, expandPath, type StatePaths } from "../paths.js";
import { formatKeyPath, type KeyPath, type Tree } from "./tree.js";

const VARIABLE = /\$(\$?)\{([A-Z_][A-Z0-9_]*)\}/g;
/** A project that we merely happen to be run in may not redirect our requests or change what runs. */
const NOT_FROM_PROJECT =
  /^(OPENCLAW_|CLAWHUB_|NODE_|LD_|DYLD_|PATH$|HOME$|SHELL$)|_(API_KEY|TOKEN|URL|HOST|PROXY)$/i;

export interface ConfigWarning {
  path: string;
  message: string;
}

/** The environment with what `.env` files and the config's `env` add to it. What is set already wins. */
export async function environmentOf(
  tree: Tree,
  { stateDir }: StatePaths,
  env: Env,
  cwd: string,
): Promise<{ env: Env; unread: ConfigWarning[] }> {
  const unread: ConfigWarning[] = [];
  const project = Object.entries(cwd === stateDir ? {} : await dotEnvIn(cwd, unread)).filter(
    ([name]) => !NOT_FROM_PROJECT.test(name),
  );
  const outer: Env = { ...(await dotEnvIn(stateDir, unread)), ...Object.fromEntries(project), ...env };
  const configured = Object.entries({
    ...recordOf(tree.env),
    ...recordOf(valueAt(tree, ["env", "vars"])),
  }).flatMap(([name, value]) => {
    const text = typeof value === "string" ? substitute(value, outer, () => {}) : undefined;
    return text === undefined || (text === value && text.match(VARIABLE)) ? [] : [[name, text]];
  });
  return { env: { ...Object.fromEntries(configured), ...outer }, unread };
}

/** Not `util.parseEnv`: on Node 20 it loses the variable that follows a line of spaces. */
async function dotEnvIn(folder: string, unread: ConfigWarning[]): Promise<Env> {
  const path = join(folder, ".env");
  // A Python project often has a folder of this name.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return {};
  const file = readTextFile(path);
  if (file && "text" in file) return (await import("dotenv")).default.parse(file.text);
  if (file) unread.push({ path, message: `its variables are not set, because ${file.problem}` });
  return {};
}

/** Expands `${NAME}` and secret references. One that cannot be had stays as `${NAME}`, and is reported. */
export function expandConfig(
  tree: Tree,
  paths: StatePaths,
  env: Env,
  onFile: (path: string) => void,
): { value: Tree; warnings: ConfigWarning[] } {
  const warnings: ConfigWarning[] = [];

  function expand(node: unknown, path: KeyPath): unknown {
    const warn = (message: string): void => void warnings.push({ path: formatKeyPath(path), message });
    if (typeof node === "string")
      return substitute(node, env, (name) => warn(`the variable ${name} is not set`));
    if (Array.isArray(node)) return node.map((item, index) => expand(item, [...path, index]));
    if (!isRecord(node)) return node;
    if (isSecretReference(node)) {
      try {
        return node.source === "env"
          ? expand(`\${${node.id}}`, path)
          : secretFromFile(node, tree, paths, onFile);
      } catch (error) {
        warn(`the secret cannot be read: ${messageOf(error).replace(/\.$/, "")}`);
        return "${UNREADABLE_SECRET}";
      }
    }
    const entries = Object.entries(node).filter(([key]) => !/^(_comment|\$comment|\/\/)/.test(key));
    return Object.fromEntries(entries.map(([key, value]) => [key, expand(value, [...path, key])]));
  }

  return { value: expand(tree, []) as Tree, warnings };
}

function substitute(text: string, env: Env, onUnset: (name: string) => void): string {
  return text.replace(VARIABLE, (whole, escaped: string, name: string) => {
    if (escaped) return whole.slice(1);
    if (!env[name]) onUnset(name);
    return env[name] || whole;
  });
}

interface SecretReference {
  source: string;
  provider?: string;
  id: string;
}

function isSecretReference(node: Tree): node is Tree & SecretReference {
  return ["env", "file", "exec", "store"].includes(String(node.source)) && typeof node.id === "string";
}

function secretFromFile(
  { source, provider = "default", id }: SecretReference,
  tree: Tree,
  paths: StatePaths,
  onFile: (path: string) => void,
): string {
  if (source !== "file") throw new Error(`the source "${source}" is not supported; use "env" or "file"`);
  const { path, mode } = recordOf(valueAt(tree, ["secrets", "providers", provider]));
  if (typeof path !== "string") throw new Error(`secrets.providers.${provider}.path names no file`);
  const file = expandPath(path, paths.home, paths.stateDir);
  onFile(file);
  const text = requireText(file).trim();
  if (mode === "singleValue") return text;
  const pointer = id
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  let secret: unknown;
  try {
    secret = valueAt(parseJson(text), pointer);
  } catch {
    // The parser's message would quote the file.
  }
  if (typeof secret !== "string") throw new Error(`${path} is not JSON with a string at ${id}`);
  return secret;
}
