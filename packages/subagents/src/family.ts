import { setTimeout as sleep } from "node:timers/promises";
import {
  OpenClawError,
  type Origin,
  type Receipt,
  type Records,
  type Runtime,
  type Scope,
  type Session,
  type ThinkingLevel,
  wholeReply,
} from "@openclaw/core";
import { isOpenWorkCode, shorten } from "@openclaw/internal";
import * as z from "zod";
import { DEFAULTS, type SubagentsConfig } from "./config.js";

const RESULT_CHARS = 16_000;
const ROOM_CHECK_MS = 250;
const INSTRUCTIONS =
  "You are a sub-agent. Do the task below. Your last reply goes to the agent that asked, not to a person.";

export interface Task {
  task: string;
  agentId: string;
  label?: string | undefined;
  model?: string | undefined;
  thinking?: ThinkingLevel | undefined;
  timeoutMs?: number | undefined;
}

/** A sub-agent whose result its parent has yet to take in. */
export interface Child extends Task {
  runId: string;
  sessionKey: string;
  parentKey: string;
  parentOrigin: Origin;
  /** The agent at the top of the tree, whose cap pays for all of it. */
  payer: string;
  depth: number;
  /** Set when its parent had read outside text, which may have shaped the task. */
  exposedBy?: string | undefined;
}

const childSchema = z.object({
  runId: z.string(),
  sessionKey: z.string(),
  parentKey: z.string(),
  parentOrigin: z.object({}),
});

/** What is stored under each name, for checking it. */
export const SUBAGENT_RECORDS: Record<string, z.ZodType> = { subagents: z.array(childSchema) };

/** The running sub-agents of all agents. They are on record, so a result reaches its parent across a restart. */
export class Family {
  readonly #records: Records;
  readonly #runtime: Runtime;
  readonly #watched = new Map<string, { parentKey: string; done: Promise<void> }>();
  readonly #onError: (error: unknown) => void;

  constructor(records: Records, runtime: Runtime, onError: (error: unknown) => void) {
    this.#records = records;
    this.#runtime = runtime;
    this.#onError = onError;
  }

  async children(parentKey?: string): Promise<Child[]> {
    const all = childrenIn(await this.#records.get("children"));
    return all.filter((child) => parentKey === undefined || child.parentKey === parentKey);
  }

  async spawn(task: Task, parent: Scope, limits: SubagentsConfig): Promise<Child> {
    const {
      maxSpawnDepth = DEFAULTS.maxSpawnDepth,
      maxChildrenPerAgent = DEFAULTS.maxChildrenPerAgent,
      maxConcurrent = DEFAULTS.maxConcurrent,
    } = limits;
    const self = (await this.children()).find(({ sessionKey }) => sessionKey === parent.sessionKey);
    const runId = crypto.randomUUID();
    const child: Child = {
      ...task,
      runId,
      sessionKey: `agent:${task.agentId}:subagent:${runId}`,
      parentKey: parent.sessionKey,
      parentOrigin: parent.origin,
      payer: self?.payer ?? parent.agentId,
      depth: (self?.depth ?? 0) + 1,
      exposedBy: parent.exposure?.()?.cause,
    };
    await this.#change((all) => {
      const refuse = (key: string, limit: number): OpenClawError =>
        new OpenClawError(
          "subagent_limit",
          `Not spawned: subagents.${key} is ${limit}. Do the work yourself, or wait for a result.`,
        );
      if (child.depth > maxSpawnDepth) throw refuse("maxSpawnDepth", maxSpawnDepth);
      if (all.length >= maxConcurrent) throw refuse("maxConcurrent", maxConcurrent);
      if (all.filter(({ parentKey }) => parentKey === child.parentKey).length >= maxChildrenPerAgent)
        throw refuse("maxChildrenPerAgent", maxChildrenPerAgent);
      return [...all, child];
    });
    // Submitted before this returns, so that a stop which follows at once finds something to stop.
    await this.#start(child).catch(async (error: unknown) => {
      await this.#forget(child);
      throw error;
    });
    this.#watch(child);
    return child;
  }

  /** Takes up the children that an earlier process left: all of them, or one session's. */
  async resume(parentKey?: string): Promise<void> {
    for (const child of await this.children(parentKey)) this.#watch(child);
  }

  /** Resolves once a session has taken in the results of all the children that this process is watching. */
  async settled(parentKey: string): Promise<void> {
    for (;;) {
      const open = [...this.#watched.values()].filter((watch) => watch.parentKey === parentKey);
      if (open.length === 0) return;
      await Promise.all(open.map(({ done }) => done));
    }
  }

  /** Stops a child, and through the runtime its own children. The parent is not woken to hear of it. */
  async stop(child: Child): Promise<void> {
    await this.#forget(child);
    await this.#runtime.abort({ sessionKey: child.sessionKey });
  }

  async steer(child: Child, text: string, exposedBy?: string): Promise<void> {
    const { model, thinking, payer: chargeTo, sessionKey } = child;
    await this.#runtime.submit({
      sessionKey,
      text,
      model,
      thinking,
      chargeTo,
      origin: originOf(child),
      mode: "steer",
      exposedBy,
    });
  }

  #start(child: Child): ReturnType<Runtime["submit"]> {
    const { sessionKey, runId: key, task: text, model, thinking, timeoutMs, payer: chargeTo } = child;
    return this.#runtime.submit({
      sessionKey,
      key,
      text,
      model,
      thinking,
      timeoutMs,
      chargeTo,
      origin: originOf(child),
      instructions: INSTRUCTIONS,
      exposedBy: child.exposedBy,
    });
  }

  #watch(child: Child): void {
    if (this.#watched.has(child.runId)) return;
    const done = this.#seeThrough(child)
      .catch(async (error: unknown) => {
        if (OpenClawError.is(error) && isOpenWorkCode(error.code)) return;
        this.#onError(error);
        if (OpenClawError.is(error) && error.code === "agent_not_found")
          await this.#forget(child).catch(this.#onError);
      })
      .finally(() => this.#watched.delete(child.runId));
    this.#watched.set(child.runId, { parentKey: child.parentKey, done });
  }

  /** Both inputs have fixed keys, so going through this again after a crash runs nothing twice. */
  async #seeThrough(child: Child): Promise<void> {
    const { session, done } = await this.#start(child);
    const { error } = await done;
    if (error && isOpenWorkCode(error.code)) return;
    await this.resume(child.sessionKey);
    await this.settled(child.sessionKey);
    if ((await this.#isStopped(child)) || (await this.children(child.sessionKey)).length > 0) return;

    const outcome = error ? `failed: ${error.message}` : "has finished.";
    const text = `The sub-agent "${child.label ?? child.runId}" ${outcome} Its last reply:\n\n${shorten(await this.#lastReply(session), RESULT_CHARS)}`;
    const report = await this.#report(
      child,
      text,
      (await this.#runtime.sessions.inspect(session)).exposure?.cause,
    );
    if (report && !isOpenWorkCode((await report.done).error?.code)) await this.#forget(child);
  }

  /** Nobody would send a refused result again, so it waits for room. Undefined if the child is stopped meanwhile. */
  async #report(child: Child, text: string, exposedBy: string | undefined): Promise<Receipt | undefined> {
    const { parentKey: sessionKey, parentOrigin, runId, payer: chargeTo } = child;
    const origin = { ...parentOrigin, source: "subagent" } as const;
    do {
      try {
        return await this.#runtime.submit({
          sessionKey,
          key: `result:${runId}`,
          text,
          origin,
          chargeTo,
          exposedBy,
        });
      } catch (error) {
        if (!OpenClawError.is(error) || error.code !== "queue_full") throw error;
      }
      await sleep(ROOM_CHECK_MS);
    } while (!(await this.#isStopped(child)));
    return undefined;
  }

  async #isStopped(child: Child): Promise<boolean> {
    return !(await this.children()).some(({ runId }) => runId === child.runId);
  }

  async #lastReply(session: Session): Promise<string> {
    for await (const { entry } of this.#runtime.sessions.entriesBackwards(session)) {
      if (entry.type !== "turn_ended") continue;
      const said = await wholeReply(this.#runtime.sessions, session, { inputs: entry.inputs, text: "" });
      if (said) return said;
    }
    return "(none)";
  }

  #forget({ runId }: Child): Promise<void> {
    return this.#change((all) => all.filter((child) => child.runId !== runId));
  }

  #change(change: (all: Child[]) => Child[]): Promise<void> {
    return this.#records.update("children", (stored) => change(childrenIn(stored)));
  }
}

/** A child is as private as its parent, and has no chat of its own to reply in. */
function originOf({ parentOrigin: { sender, chat } }: Child): Origin {
  return { source: "subagent", sender, chat };
}

/** What is no child cannot be taken up again, and must not keep the others from it. */
function childrenIn(stored: unknown): Child[] {
  return (Array.isArray(stored) ? stored : []).filter((child) => childSchema.safeParse(child).success);
}
