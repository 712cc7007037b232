import type { TurnResult } from "./log/turn-result.js";
import type { ToolCall } from "./model/messages.js";
import type { Runtime } from "./runtime/runtime.js";
import type { Awaitable, Scope } from "./scope.js";
import type { Session } from "./sessions/address.js";
import type { CheckedCall, Policy } from "./tools/policy.js";
import type { CallContext, Tool, ToolResult } from "./tools/tool.js";

/** How one workspace file fared on its way into the prompt. */
export interface FileReport {
  name: string;
  path: string;
  /** Characters that reached the prompt. */
  chars: number;
  tokens: number;
  status: "loaded" | "truncated" | "missing" | "empty" | "skipped";
  /** Why it was cut or skipped. */
  reason?: string;
}

/** A part of the system prompt. When its text changes in mid-session, the model gets the new text as a message. */
export interface Section {
  /** Unique and stable between turns. */
  id: string;
  /** Keep the time and other changing figures out of it. An empty text withdraws what the section said before. */
  text: string;
  file?: FileReport;
}

/** A slash command either answers by itself or turns into an input for the model, which may hold outside text. */
export type CommandResult = { reply: string } | { input: string; exposedBy?: string | undefined };

export interface CommandContext extends Scope {
  /** Calls one of the agent's tools through the policy gate, and gives its text. */
  callTool(name: string, args: Record<string, unknown>): Promise<string>;
}

export interface Command {
  /** Without the slash. */
  name: string;
  description: string;
  run(args: string, context: CommandContext): Awaitable<CommandResult>;
}

/** A fixed list, or one worked out for each turn. */
export type Offer<T> = readonly T[] | ((scope: Scope) => Awaitable<readonly T[]>);

/** What an extension has to say once it has seen a turn's inputs. */
export interface Briefing {
  /** Goes to the model just before the inputs, and stays in the history. */
  note?: string | undefined;
  sections?: readonly Section[] | undefined;
}

/** The one way to add to the runtime. Workspaces, skills and the built-in tools all use it. */
export interface Extension {
  name: string;
  tools?: Offer<Tool>;
  sections?: Offer<Section>;
  /** Only the owner can run commands. */
  commands?: Offer<Command>;
  /** Called as a turn starts, with the text of its inputs. */
  brief?(inputs: readonly string[], scope: Scope): Awaitable<Briefing | undefined>;
  /** May give other arguments for a call. They are then parsed and judged as if the model had sent them. */
  revise?(
    call: Pick<ToolCall, "name" | "arguments">,
    context: CallContext,
  ): Awaitable<ToolCall["arguments"] | undefined>;
  policy?: Policy;
  /** Goes around each call that the gate lets through, whichever extension offers the tool. It need not call `run`. */
  intercept?(call: CheckedCall, context: CallContext, run: () => Promise<ToolResult>): Promise<ToolResult>;
  /** Called before a compaction with the lasting facts that the model picked out. */
  remember?(facts: string, scope: Scope): Awaitable<void>;
  /** Called once the turn's end is durable. */
  turnEnded?(result: TurnResult, scope: Scope): Awaitable<void>;
  /** Called before a conversation is started afresh, by request or because it has expired. */
  beforeReset?(session: Session): Awaitable<void>;
  /** Called when someone stops a session. End whatever it had set going, and give a key for each thing ended. */
  aborted?(session: Session): Awaitable<readonly string[]>;
  /** Called once, before the extension's first turn. It may submit inputs, but must not wait for them. */
  start?(runtime: Runtime): Awaitable<void>;
  stop?(): Awaitable<void>;
}

/** Gathers one kind of offer from every extension, in their order. */
export async function gather<T>(offers: readonly (Offer<T> | undefined)[], scope: Scope): Promise<T[]> {
  const lists = await Promise.all(
    offers.map((offer) => (typeof offer === "function" ? offer(scope) : offer)),
  );
  return lists.flatMap((list) => list ?? []);
}
