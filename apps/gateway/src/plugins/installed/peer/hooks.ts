import { setImmediate } from "node:timers/promises";
import type { Origin, Session } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import { entryPath } from "../config.js";
import type { Loading } from "../loading.js";
import type { Gaps } from "./gaps.js";

export type Fields = Record<string, unknown>;
export type Handler = (event: Fields, context: Fields) => unknown;

const SEE_THE_CONVERSATION = ["before_prompt_build", "before_agent_start", "agent_end"] as const;
const NAMES = [
  ...SEE_THE_CONVERSATION,
  ...([
    "before_tool_call",
    "after_tool_call",
    "message_received",
    "message_sending",
    "message_sent",
  ] as const),
  ...(["session_start", "session_end", "before_reset", "before_compaction", "after_compaction"] as const),
  ...(["gateway_start", "gateway_stop"] as const),
];

export type HookName = (typeof NAMES)[number];

/** The handlers that one plugin has given to `api.on`. */
export class Hooks {
  readonly #all: { name: string; handler: Handler; priority: number }[] = [];
  readonly #pending = new Set<Promise<unknown>>();
  readonly #loading: Loading;
  readonly #gaps: Gaps;

  constructor(loading: Loading, gaps: Gaps) {
    this.#loading = loading;
    this.#gaps = gaps;
  }

  add(name: string, handler: Handler, options?: unknown): void {
    const { entry, found, watch } = this.#loading;
    const isAmong = (names: readonly string[]): boolean => names.includes(name);
    if (!isAmong(NAMES)) this.#gaps.note(`the hook ${name}`);
    else if (isAmong(SEE_THE_CONVERSATION) && !entry.hooks?.allowConversationAccess)
      watch.note(
        `Its hook ${name} is off until ${entryPath(found.id, "hooks").join(".")}.allowConversationAccess is true.`,
      );
    else this.#all.push({ name, handler, priority: Number(recordOf(options).priority) || 0 });
  }

  names(): string[] {
    return [...new Set(this.#all.map(({ name }) => name))];
  }

  /** The highest priority first. */
  of(...names: HookName[]): Handler[] {
    return this.#all
      .filter(({ name }) => names.some((wanted) => wanted === name))
      .sort((a, b) => b.priority - a.priority)
      .map(({ handler }) => handler);
  }

  has(...names: HookName[]): boolean {
    return this.of(...names).length > 0;
  }

  /** For a hook that only observes. Never rejects, and nobody has to wait for it. */
  tell(name: HookName, event: () => Fields | Promise<Fields>, context: Fields): Promise<unknown> {
    const { watch } = this.#loading;
    const told = Promise.all(
      this.of(name).map((handler) =>
        watch.attempt(name, async () => handler(structuredClone(await event()), context)),
      ),
    );
    this.#pending.add(told);
    return told.finally(() => this.#pending.delete(told));
  }

  /** Resolves once the observers that are still at work have finished or run out of time. */
  async settled(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending).then(() => setImmediate());
  }
}

/** The second argument of a hook that runs for an agent. */
export function agentContext(
  { agentId, sessionId, sessionKey, origin }: Session & { origin?: Origin },
  workspaceDir: string,
): Fields {
  const trigger = origin?.source === "schedule" ? "cron" : origin?.source;
  const channel = origin?.channel;
  return {
    agentId,
    sessionId,
    sessionKey,
    workspaceDir,
    trigger,
    channelId: channel,
    messageProvider: channel,
  };
}
