import type { RuntimeEvent } from "@openclaw/core";
import type { PendingApproval, ResolvedApproval } from "./approvals.js";

/** What a gateway sends unasked, by event name. */
export type Events = {
  /** After `sessions.follow`. */
  "session.event": RuntimeEvent;
  /** After `exec.approval.attend`. */
  "exec.approval.requested": PendingApproval;
  "exec.approval.resolved": ResolvedApproval;
  /** How far the caller's own long request has come. */
  progress: { text: string };
};
