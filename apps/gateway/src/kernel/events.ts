import type { RuntimeEvent } from "@openclaw/core";
import type { PendingApproval, ResolvedApproval } from "./approvals/approvals.js";

export interface ChatEvent {
  runId: string;
  sessionKey: string;
  seq: number;
  state: "delta" | "final" | "aborted" | "error";
  /** In a delta, the whole text so far. */
  message?: { role: "assistant"; content: { type: "text"; text: string }[]; timestamp: number } | undefined;
  /** Protocol 4 only. With `replace`, the text so far is void. */
  deltaText?: string | undefined;
  replace?: true | undefined;
  stopReason?: string;
  errorMessage?: string | undefined;
}

export interface AgentEvent {
  runId: string;
  sessionKey: string;
  seq: number;
  ts: number;
  stream: "lifecycle" | "assistant" | "tool";
  data: Record<string, unknown>;
}

/** What a gateway sends unasked, by event name. */
export type Events = {
  /** After `sessions.follow`. */
  "session.event": RuntimeEvent;
  /** After `exec.approval.attend`. */
  "exec.approval.requested": PendingApproval;
  "exec.approval.resolved": ResolvedApproval;
  /** These go to every client that may read. One with the cap `quiet` is spared the first three. */
  chat: ChatEvent;
  agent: AgentEvent;
  "sessions.changed": { sessionKey: string; ts: number };
  /** To clients with the cap `changes`: a method that writes has run, or a turn has ended, on this gateway. */
  changed: { by: string };
  tick: { ts: number };
  shutdown: { reason: string };
  /** How far the caller's own long request has come. */
  progress: { text: string };
};

export const EVENT_NAMES: readonly (keyof Events)[] = [
  "session.event",
  "exec.approval.requested",
  "exec.approval.resolved",
  "chat",
  "agent",
  "sessions.changed",
  "changed",
  "tick",
  "shutdown",
  "progress",
];
