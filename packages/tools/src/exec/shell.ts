import { resolve } from "node:path";
import { type CallContext, OpenClawError, type Scope, type ToolResult, textContent } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import { locate } from "../access/paths.js";
import { toolFilter } from "../access/tool-filter.js";
import { zonesFor } from "../access/zones.js";
import { DEFAULTS } from "../config.js";
import { diskFiles } from "../files/disk.js";
import type { BuiltinOptions } from "../options.js";
import { findSandbox } from "../sandbox/detect.js";
import type { Executor, Job } from "../sandbox/executor.js";
import { allowsNetwork, type Placement, place } from "../sandbox/placement.js";
import type { Background } from "./background.js";
import { commandEnv, isReserved } from "./environment.js";
import { findProgram } from "./find-program.js";
import { manage } from "./process.js";
import { Task } from "./task.js";
import type { ExecArgs, ProcessArgs } from "./tools.js";

/** One agent's commands. It is loaded, and the sandbox looked for, at the first of them. */
export class Shell {
  readonly #background: Background;
  readonly #live = new Set<Task>();
  #sandbox: Promise<Executor | undefined> | undefined;

  constructor(
    private readonly options: BuiltinOptions,
    background: Background,
  ) {
    this.#background = background;
  }

  async place(scope: Scope): Promise<Placement> {
    const { config, env, executor } = this.options;
    const placement = await place(config, scope.origin, async () => {
      if (executor) return executor.sandbox === "none" ? undefined : executor;
      this.#sandbox ??= findSandbox(env);
      return this.#sandbox;
    });
    return executor && "executor" in placement ? { executor } : placement;
  }

  async exec(args: ExecArgs, context: CallContext): Promise<ToolResult> {
    const { global, agent, sandbox } = this.options.config;
    const settings = [agent?.exec, global?.exec];
    const timeout =
      args.timeoutSeconds || settings.map((s) => s?.timeoutSeconds ?? s?.timeoutSec).find(Boolean);
    const yieldMs = args.background
      ? 0
      : (args.yieldMs ?? agent?.exec?.backgroundMs ?? global?.exec?.backgroundMs);
    // With no way to come back to it, a command is waited for.
    const mayYield = toolFilter(global, agent, sandbox)("process") && !this.#background.full;

    const placement = await this.place(context);
    if ("refusal" in placement) throw new OpenClawError("no_sandbox", placement.refusal);
    const job = await this.#job(args, context);
    context.signal.throwIfAborted();
    const task = await Task.start(args.command, placement.executor, job, timeout ?? DEFAULTS.execSeconds);
    this.#live.add(task);
    void task.done.then(() => this.#live.delete(task));

    await task.wait(mayYield ? (yieldMs ?? DEFAULTS.backgroundMs) : Infinity, context.signal);
    if (task.exit) return finished(task);
    const notifies = agent?.exec?.notifyOnExit ?? global?.exec?.notifyOnExit ?? true;
    const sessionId = this.#background.add(
      task,
      context,
      notifies ? this.options.onBackgroundExit : undefined,
    );
    const { pid } = task.running;
    const text = `${task.output.take()}\nCommand still running (session ${sessionId}, pid ${pid}). Follow it with process.`;
    return { content: textContent(text.trim()), details: { status: "running", sessionId, pid } };
  }

  process(args: ProcessArgs, context: CallContext): Promise<string> {
    return manage(this.#background, args, context);
  }

  async stop(): Promise<void> {
    for (const task of this.#live) if (!task.stopped) this.options.onCutShort?.();
    await Promise.all([...this.#live].map((task) => task.stop("was stopped at shutdown")));
  }

  async #job(args: ExecArgs, context: CallContext): Promise<Omit<Job, "onOutput">> {
    const { options } = this;
    const files = options.files ?? diskFiles;
    const reserved = Object.keys(args.env ?? {}).find(isReserved);
    if (reserved !== undefined)
      throw new OpenClawError("invalid_arguments", `env may not set "${reserved}".`);
    const cwd = await locate(
      files,
      resolve(options.workspace, expandHome(args.workdir ?? ".", options.home)),
    );
    if ((await files.inspect(cwd))?.kind !== "folder") {
      throw new OpenClawError("invalid_arguments", `workdir ${cwd} is not a folder.`);
    }
    const env = commandEnv(options, { ...(await options.skills(context)).env, ...args.env });
    const shell = (await findProgram("bash", `/bin:/usr/bin:${env.PATH}`)) ?? "/bin/sh";
    return {
      argv: args.pty ? inTerminal(shell, args.command) : plain(shell, args.command),
      cwd,
      env: args.pty ? { TERM: "xterm", ...env, SHELL: shell } : env,
      interactive: Boolean(args.background || args.pty),
      zones: await zonesFor(options, files, context),
      network: allowsNetwork(options.config.sandbox),
      workspace: await locate(files, options.workspace),
    };
  }
}

/** Node's pipes are sockets, so bash takes itself for a remote shell and reads ~/.bashrc, keys and all. */
function plain(shell: string, command: string): Job["argv"] {
  return [shell, ...(shell.endsWith("bash") ? ["--norc"] : []), "-c", "--", command];
}

/** `script` lends a terminal without a native addon. */
function inTerminal(shell: string, command: string): Job["argv"] {
  if (process.platform === "linux") return ["script", "-qefc", command, "/dev/null"];
  return ["script", "-q", "/dev/null", ...plain(shell, command)];
}

function finished(task: Task): ToolResult {
  const exitCode = task.exit?.code;
  const text =
    exitCode === 0 && !task.stopped ? task.output.take().trimEnd() || "(no output)" : task.report();
  const isError = task.stopped !== undefined;
  return {
    content: textContent(text),
    isError,
    details: { status: isError ? "failed" : "completed", exitCode },
  };
}
