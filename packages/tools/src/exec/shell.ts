import {
  type CallContext,
  type Deed,
  isPrivate,
  OpenClawError,
  type Scope,
  type ToolResult,
  textContent,
  textOf,
} from "@openclaw/core";
import { reachOf, type Wanted } from "../access/reach.js";
import { toolFilter } from "../access/tool-filter.js";
import { footprintFor, wantedByCommand } from "../access/wanted.js";
import { type Zone, zoneAt } from "../access/zones.js";
import { DEFAULTS } from "../config.js";
import type { BuiltinOptions } from "../options.js";
import { findSandbox } from "../sandbox/detect.js";
import type { Executor } from "../sandbox/executor.js";
import { type Placement, place } from "../sandbox/placement.js";
import type { Background } from "./background.js";
import { type Confined, confine } from "./confine.js";
import { explain } from "./explain.js";
import { jobFor } from "./job.js";
import { inputOf, manage } from "./process.js";
import { maskFor } from "./secrets.js";
import { Task } from "./task.js";
import type { ExecArgs, ProcessArgs } from "./tools.js";

const ASKING_MS = 2000;
const NETWORKED = /https?:\/\/|\b(curl|wget|gh|ssh|git +(clone|fetch|pull))\b/;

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
    const { options } = this;
    const { executor } = placement;
    const reach = await reachOf(options, context);
    const plan = await jobFor(args, context, options, { reach, executor });
    const wanted = await this.wanted(args, context);
    // One that lies in /tmp would otherwise be made afresh there, and take what is meant for the real one.
    const shut = wanted.folders.filter(({ path }) => !zoneAt(plan.zones, path) && path.startsWith("/tmp/"));
    const zones = [...plan.zones, ...shut.map(({ path }): Zone => ({ path, access: "none" }))];
    const setting = {
      command: args.command,
      options,
      context,
      executor,
      reach,
      background: this.#background,
    };
    const confined = await confine({ ...plan, zones }, setting);
    const task = await this.#start(
      args.command,
      executor,
      confined,
      timeout ?? DEFAULTS.execSeconds,
      context,
    );

    await task.wait(mayYield ? (yieldMs ?? DEFAULTS.backgroundMs) : Infinity, context.signal);
    // The time that the owner takes to answer is no sign of a long command.
    while (confined.isAsking() && !task.exit && !args.background) await task.wait(ASKING_MS, context.signal);
    await this.#noteExposure(task, context);
    const result = task.exit ? finished(task) : this.#leaveRunning(task, context);
    if (executor.sandbox === "none") return result;
    const { paths } = footprintFor(args, options, reach);
    const output = textOf(result.content);
    const notes = explain(output, { paths, wanted }, confined, options, context).map((note) => `[${note}]`);
    return { ...result, content: textContent([output, ...notes].join("\n")) };
  }

  /** What would have to be granted for a command to work. Without a sandbox, it has everything already. */
  async wanted(args: ExecArgs, context: CallContext): Promise<Wanted> {
    const placement = await this.place(context);
    const isSandboxed = "executor" in placement && placement.executor.sandbox !== "none";
    return isSandboxed && isPrivate(context.origin)
      ? wantedByCommand(args, this.options, context)
      : { folders: [], programs: [] };
  }

  /** A sandbox holds a command by itself. Without one, or in one that was set up before exposure, it may do anything. */
  async foresee(args: ExecArgs | ProcessArgs, context: CallContext): Promise<Deed[]> {
    const placement = await this.place(context);
    const isBare = "executor" in placement && placement.executor.sandbox === "none";
    if ("command" in args)
      return isBare
        ? [{ kind: "send", to: `a command with no sandbox: ${args.command}`, what: JSON.stringify(args) }]
        : [];
    const task = this.#background.list(context).find(([id]) => id === args.sessionId)?.[1];
    if (!task || task.confined.frozen || !inputOf(args)) return [];
    return [
      {
        kind: "instruct",
        what: `Send this to \`${task.command}\`, which can change instructions:\n${inputOf(args)}`,
      },
    ];
  }

  async process(args: ProcessArgs, context: CallContext): Promise<string> {
    const text = await manage(this.#background, args, context);
    const task = this.#background.list(context).find(([id]) => id === args.sessionId)?.[1];
    if (task) await this.#noteExposure(task, context);
    return [text, ...(task?.confined.network?.takeRefusals() ?? [])].join("\n");
  }

  async stop(): Promise<void> {
    for (const task of this.#live) if (!task.stopped) this.options.onCutShort?.();
    await Promise.all([...this.#live].map((task) => task.stop("was stopped at shutdown")));
    await this.#background.closeNetworks();
  }

  async #start(
    command: string,
    executor: Executor,
    confined: Confined,
    seconds: number,
    { signal }: CallContext,
  ): Promise<Task> {
    try {
      signal.throwIfAborted();
      const task = await Task.start(command, executor, confined, seconds);
      // Without a proxy there is no telling, so the words of the command have to do.
      if (executor.sandbox === "none" && NETWORKED.test(command)) task.reached = "the network";
      this.#live.add(task);
      void task.done.then(() => this.#live.delete(task));
      return task;
    } catch (error) {
      confined.close();
      throw error;
    }
  }

  async #noteExposure({ exposedBy }: Task, context: CallContext): Promise<void> {
    if (exposedBy) await context.expose?.(exposedBy);
  }

  #leaveRunning(task: Task, context: CallContext): ToolResult {
    const { config, containment, onBackgroundExit } = this.options;
    const notifies = config.agent?.exec?.notifyOnExit ?? config.global?.exec?.notifyOnExit ?? true;
    const tell: typeof onBackgroundExit = async (text, ...rest) => {
      const mask =
        containment &&
        (await maskFor(this.options, context).catch(() => () => "A background command has ended."));
      onBackgroundExit?.(mask?.(text) ?? text, ...rest);
    };
    const sessionId = this.#background.add(task, context, notifies ? tell : undefined);
    const { pid } = task.running;
    const text = `${task.output.take()}\nCommand still running (session ${sessionId}, pid ${pid}). Follow it with process.`;
    return { content: textContent(text.trim()), details: { status: "running", sessionId, pid } };
  }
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
