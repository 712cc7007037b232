import { join, resolve } from "node:path";
import { type CallContext, OpenClawError } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import { locate } from "../access/paths.js";
import type { Reach } from "../access/reach.js";
import { zonesFor } from "../access/zones.js";
import { DEFAULTS, type SandboxConfig } from "../config.js";
import { diskFiles } from "../files/disk.js";
import type { BuiltinOptions } from "../options.js";
import type { Executor, Job } from "../sandbox/executor.js";
import { allowsNetwork } from "../sandbox/placement.js";
import { openScratch } from "../sandbox/scratch.js";
import { commandEnv, isReserved } from "./environment.js";
import { findProgram } from "./find-program.js";
import { lendGitIdentity } from "./git-identity.js";
import type { ExecArgs } from "./tools.js";
import { gitBash, IS_WINDOWS, variable } from "./windows.js";

export type Plan = Omit<Job, "onOutput">;

export async function jobFor(
  args: ExecArgs,
  context: CallContext,
  options: BuiltinOptions,
  { reach, executor: { sandbox } }: { reach: Reach; executor: Executor },
): Promise<Plan> {
  const files = options.files ?? diskFiles;
  const reserved = Object.keys(args.env ?? {}).find(isReserved);
  if (reserved !== undefined) throw new OpenClawError("invalid_arguments", `env may not set "${reserved}".`);
  const cwd = await locate(
    files,
    resolve(reach.cwd ?? options.workspace, expandHome(args.workdir ?? ".", options.home)),
  );
  if ((await files.inspect(cwd))?.kind !== "folder")
    throw new OpenClawError("invalid_arguments", `workdir ${cwd} is not a folder.`);

  const scratch =
    sandbox !== "none" && options.scratchDir ? openScratch(options.scratchDir, context) : undefined;
  const identity = scratch && (await lendGitIdentity(scratch.tmp, options));
  const env = commandEnv(options, {
    ...(identity && { GIT_CONFIG_GLOBAL: join(sandbox === "bubblewrap" ? "/tmp" : scratch.tmp, identity) }),
    ...(await options.skills(context)).env,
    ...args.env,
  });
  const shell = IS_WINDOWS
    ? (gitBash(options.env) ?? variable(options.env, "COMSPEC") ?? "cmd.exe")
    : ((await findProgram("bash", `/bin:/usr/bin:${env.PATH}`)) ?? "/bin/sh");
  if (args.pty && IS_WINDOWS)
    throw new OpenClawError("invalid_arguments", "pty is not available on Windows. Leave it out.");
  const argv = args.pty ? inTerminal(shell, args.command) : plain(shell, args.command);
  return {
    argv: sandbox === "none" ? argv : bounded(argv, options.config.sandbox),
    cwd,
    env: args.pty ? { TERM: "xterm", ...env, SHELL: shell } : env,
    interactive: Boolean(args.background || args.pty),
    zones: await zonesFor(options, files, context, reach),
    network: allowsNetwork(options.config.sandbox),
    workspace: await locate(files, options.workspace),
    scratch,
  };
}

/** Node's pipes are sockets, so bash takes itself for a remote shell and reads ~/.bashrc, keys and all. */
function plain(shell: string, command: string): Job["argv"] {
  // With `/s`, cmd.exe takes off the outer quotes and leaves the rest as it is. Code page 65001 is UTF-8.
  if (/cmd\.exe$/i.test(shell)) return [shell, "/d", "/s", "/c", `"chcp 65001 >nul & ${command}"`];
  return [shell, ...(/bash(\.exe)?$/.test(shell) ? ["--norc"] : []), "-c", "--", command];
}

/** `script` lends a terminal without a native addon. */
function inTerminal(shell: string, command: string): Job["argv"] {
  if (process.platform === "linux") return ["script", "-qefc", command, "/dev/null"];
  return ["script", "-q", "/dev/null", ...plain(shell, command)];
}

/**
 * Data is limited and not address space, of which runtimes reserve far more than they use. Inside a user namespace,
 * Linux counts only that namespace's processes. Shells spell that limit in two ways, and a lower one stays in force.
 */
export function bounded(argv: Job["argv"], sandbox: SandboxConfig = {}): Job["argv"] {
  const { memoryMb = DEFAULTS.memoryMb, processes = DEFAULTS.processes } = sandbox;
  if (process.platform !== "linux") return argv;
  const limits = [
    memoryMb && `ulimit -d ${memoryMb * 1024}`,
    processes && `ulimit -u ${processes} || ulimit -p ${processes}`,
  ];
  return [
    "/bin/sh",
    "-c",
    `{ ${[...limits.filter(Boolean), ":"].join("; ")}; } 2>/dev/null; exec "$@"`,
    "sh",
    ...argv,
  ];
}
