import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { messageOf, OpenClawError } from "@openclaw/core";
import type { Env } from "@openclaw/fs-storage";
import { codeOf, recordOf } from "@openclaw/internal";
import { extract } from "tar";
import * as z from "zod";
import { readJson } from "./discover.js";

const TIMEOUT_MS = 10 * 60_000;
const GIT = /^(git[+:@]|ssh:\/\/|file:\/\/|https?:\/\/|github:)|\.git(#.*)?$/;
const NPM = /^(@[\w.-]+\/)?\w[\w.-]*(@[^/:]+)?$/;
/** A version, a range, a tag or an alias. For a folder or a repository, npm may run `prepare` whatever it is told. */
const FROM_REGISTRY = /^(npm:(@[\w.-]+\/)?[\w.-]+@?)?(?!\.)[^/:\\]*$/;
const SUPPLIED = /^(openclaw|moltbot|clawdbot|@openclaw\/(core|gateway))$/;

const versions = z.record(z.string(), z.string()).default({});
const needsSchema = z.object({ dependencies: versions, optionalDependencies: versions });

export interface Fetching {
  /** An empty folder to work in. */
  scratch: string;
  env: Env;
  signal: AbortSignal;
}

/** Puts a plugin's files in a folder, and gives that. `local` is the source as a path. None of its code runs. */
export async function fetchPlugin(source: string, local: string, fetching: Fetching): Promise<string> {
  const { scratch } = fetching;
  const folder = join(scratch, "plugin");
  mkdirSync(folder);
  const unpack = (file: string): Promise<void> =>
    extract({
      file,
      cwd: folder,
      strip: 1,
      preserveOwner: false,
      filter: (_, entry) => "type" in entry && !/Link$/.test(entry.type),
    });
  const isLocal = existsSync(local);
  if (isLocal && /\.(tgz|tar|tar\.gz)$/.test(local)) await unpack(local);
  else if (isLocal && statSync(local).isFile())
    cpSync(local, join(folder, basename(local).replace(/^.*\./, "index.")), { dereference: true });
  else if (isLocal && !existsSync(join(local, "HEAD"))) copyFolder(local, folder);
  else if (GIT.test(source)) await clone(isLocal ? local : source, folder, fetching);
  else if (NPM.test(source.replace(/^npm:/, ""))) {
    await npm(["pack", source.replace(/^npm:/, "")], scratch, fetching);
    await unpack(join(scratch, readdirSync(scratch).find((name) => name.endsWith(".tgz")) ?? ""));
  } else
    throw new OpenClawError(
      "plugin_source",
      `${source} is not a folder, an archive, a git URL or an npm package.`,
    );
  return folder;
}

/** Links are followed, since one that led back to the source would let the copy change afterwards. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    const path = join(from, name);
    if (name === ".git" || !existsSync(path)) continue;
    if (statSync(path).isDirectory()) copyFolder(path, join(to, name));
    else cpSync(path, join(to, name), { dereference: true });
  }
}

async function clone(source: string, folder: string, fetching: Fetching): Promise<void> {
  const [url = "", ref] = source
    .replace(/^git\+|^git:(?!\/\/)/, "")
    .replace(/^github:|^github\.com\//, "https://github.com/")
    .split("#");
  if (ref?.startsWith("-"))
    throw new OpenClawError("plugin_source", `${ref} is not a branch, a tag or a commit.`);
  const git = (...args: string[]): Promise<void> =>
    run("git", ["-c", "core.symlinks=false", "-c", "protocol.ext.allow=never", ...args], folder, fetching);
  await git("clone", "--quiet", ...(ref ? [] : ["--depth=1"]), "--", url, ".");
  if (ref) await git("checkout", "--quiet", ref, "--");
  rmSync(join(folder, ".git"), { recursive: true, force: true });
}

/** It works in a folder of its own, so that the plugin's `.npmrc`, lock and scripts have no say. */
export async function fetchDependencies(folder: string, fetching: Fetching): Promise<void> {
  const needs = readJson(join(folder, "package.json"), needsSchema);
  const [dependencies = [], optional = []] = [needs.dependencies, needs.optionalDependencies].map((all) =>
    Object.entries(all).filter(([name]) => !SUPPLIED.test(name)),
  );
  if (dependencies.every(([name]) => existsSync(join(folder, "node_modules", name)))) return;
  const [name, version] = dependencies.find(([, range]) => !FROM_REGISTRY.test(range)) ?? [];
  if (name)
    throw new OpenClawError(
      "plugin_source",
      `Its dependency ${name} comes from ${version}, and fetching that could run a script. Install its dependencies yourself, then install its folder.`,
    );
  const project = join(fetching.scratch, "dependencies");
  mkdirSync(project);
  const manifest = {
    dependencies: Object.fromEntries(dependencies),
    optionalDependencies: Object.fromEntries(optional.filter(([, range]) => FROM_REGISTRY.test(range))),
  };
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  await npm(
    ["install", "--legacy-peer-deps", "--no-audit", "--no-fund", "--no-bin-links"],
    project,
    fetching,
  );
  rmSync(join(folder, "node_modules"), { recursive: true, force: true });
  renameSync(join(project, "node_modules"), join(folder, "node_modules"));
}

function npm(args: string[], cwd: string, fetching: Fetching): Promise<void> {
  // With no git and no shell, a dependency further down cannot have itself built either.
  const absent = join(fetching.scratch, "not-allowed");
  const flags = ["--ignore-scripts", "--loglevel=error", `--git=${absent}`, `--script-shell=${absent}`];
  return run("npm", [...args, ...flags], cwd, fetching);
}

async function run(program: string, args: string[], cwd: string, { env, signal }: Fetching): Promise<void> {
  try {
    await promisify(execFile)(program, args, {
      cwd,
      signal,
      timeout: TIMEOUT_MS,
      env: { ...env, GIT_TERMINAL_PROMPT: "0" },
    });
  } catch (error) {
    const why =
      codeOf(error) === "ENOENT"
        ? "It is not installed."
        : String(recordOf(error).stderr || messageOf(error)).trim();
    throw new OpenClawError("plugin_source", `${program} failed, and nothing was installed. ${why}`);
  }
}
