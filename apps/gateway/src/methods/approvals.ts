import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { pendingApproval } from "../approvals.js";
import type { Host } from "../host.js";
import { type Caller, method } from "./method.js";

export const methods = {
  /** Says that a person is at this client to answer questions: all of them, or one session's. */
  "exec.approval.attend": method(
    "approvals",
    { sessionKey: z.string().optional() },
    async ({ sessionKey }, host, call) => {
      attendAt(host, call, sessionKey);
      return { ok: true };
    },
  ),

  /** Lets another program put a question of its own to whoever attends. With `twoPhase` it replies twice. */
  "exec.approval.request": method(
    "approvals",
    {
      command: z.string().min(1),
      id: z.string().optional(),
      agentId: z.string().nullish(),
      sessionKey: z.string().nullish(),
      timeoutMs: z.int().positive().optional(),
      twoPhase: z.boolean().optional(),
    },
    async ({ command, id = crypto.randomUUID(), agentId, sessionKey, timeoutMs, twoPhase }, host, call) => {
      const allowedDecisions = ["allow-once", "allow-always", "deny"] as const;
      const request = {
        command,
        question: `Run this command? ${command}`,
        tool: "exec",
        agentId: agentId ?? "",
        sessionKey: sessionKey ?? "",
        allowedDecisions,
      };
      const approval = pendingApproval(id, request, host.now(), timeoutMs);
      const { createdAtMs, expiresAtMs } = approval;
      if (host.approvals.list().some((open) => open.id === id))
        throw new OpenClawError("approval_exists", `The question "${id}" is already waiting.`);
      if (twoPhase) call.accept({ status: "accepted", id, createdAtMs, expiresAtMs });
      return {
        id,
        decision: (await host.approvals.put(approval, { signal: call.closed })) ?? null,
        createdAtMs,
        expiresAtMs,
      };
    },
  ),

  "exec.approval.list": method("approvals", {}, async (_, host) => {
    await host.approvals.refresh();
    return host.approvals.list();
  }),

  "exec.approval.resolve": method(
    "approvals",
    { id: z.string(), decision: z.enum(["allow-once", "allow-always", "deny"]) },
    async ({ id, decision }, host, call) => {
      await host.approvals.resolve(id, decision, call.channel);
      return { ok: true };
    },
  ),
};

export function attendAt(host: Host, caller: Caller, sessionKey: string | undefined): void {
  const leave = host.approvals.attend({
    ask(approval) {
      if (sessionKey !== undefined && sessionKey !== approval.request.sessionKey) return false;
      caller.emit("exec.approval.requested", approval);
      return true;
    },
    resolved: (outcome) => caller.emit("exec.approval.resolved", outcome),
  });
  caller.hold("approvals", leave);
}
