import * as z from "zod";
import { method } from "./method.js";

export const methods = {
  /** Says that a person is at this client to answer questions: all of them, or one session's. */
  "exec.approval.attend": method(
    "approvals",
    { sessionKey: z.string().optional() },
    async ({ sessionKey }, host, call) => {
      const leave = host.approvals.attend({
        ask(approval) {
          if (sessionKey !== undefined && sessionKey !== approval.request.sessionKey) return false;
          call.emit("exec.approval.requested", approval);
          return true;
        },
        resolved: (outcome) => call.emit("exec.approval.resolved", outcome),
      });
      call.hold("approvals", leave);
      return { ok: true };
    },
  ),

  "exec.approval.list": method("approvals", {}, async (_, host) => host.approvals.list()),

  "exec.approval.resolve": method(
    "approvals",
    { id: z.string(), decision: z.enum(["allow-once", "allow-always", "deny"]) },
    async ({ id, decision }, host, call) => {
      host.approvals.resolve(id, decision, call.channel);
      return { ok: true };
    },
  ),
};
