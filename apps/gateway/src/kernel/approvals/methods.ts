import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import type { PluginContext } from "../contract/context.js";
import { type Caller, method } from "../contract/method.js";
import { pendingApproval } from "./approvals.js";

export const methods = {
  /**
   * Says that a person is at this client to answer questions: all of them, or one session's, which may come
   * `alongside` others'. With `returns`, questions about this front end's messages wait for it while it is away.
   */
  "exec.approval.attend": method(
    "approvals",
    { sessionKey: z.string().optional(), alongside: z.boolean().optional(), returns: z.boolean().optional() },
    async ({ sessionKey, alongside, returns }, context, call) => {
      attendAt(context, call, sessionKey, {
        heldAs: alongside ? `approvals ${sessionKey}` : undefined,
        returns,
      });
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
    async (
      { command, id = crypto.randomUUID(), agentId, sessionKey, timeoutMs, twoPhase },
      context,
      call,
    ) => {
      const allowedDecisions = ["allow-once", "allow-always", "deny"] as const;
      const request = {
        command,
        question: `Run this command? ${command}`,
        tool: "exec",
        agentId: agentId ?? "",
        sessionKey: sessionKey ?? "",
        allowedDecisions,
      };
      const approval = pendingApproval(id, request, context.now(), timeoutMs);
      const { createdAtMs, expiresAtMs } = approval;
      if (context.approvals.list().some((open) => open.id === id))
        throw new OpenClawError("approval_exists", `The question "${id}" is already waiting.`);
      if (twoPhase) call.accept({ status: "accepted", id, createdAtMs, expiresAtMs });
      return {
        id,
        decision: (await context.approvals.put(approval, { signal: call.closed })) ?? null,
        createdAtMs,
        expiresAtMs,
      };
    },
  ),

  "exec.approval.list": method("approvals", {}, async (_, context) => {
    await context.approvals.refresh();
    return context.approvals.list();
  }),

  /** Answers the questions named, or with no `ids` all that are waiting. */
  "exec.approval.resolveMany": method(
    "approvals",
    { ids: z.array(z.string()).optional(), decision: z.enum(["allow-once", "allow-always", "deny"]) },
    async ({ ids, decision }, context, call) => ({
      ok: true,
      ids: await context.approvals.resolveMany(ids ?? "all", decision, call.channel),
    }),
  ),

  "exec.approval.resolve": method(
    "approvals",
    { id: z.string(), decision: z.enum(["allow-once", "allow-always", "deny"]) },
    async ({ id, decision }, context, call) => {
      await context.approvals.resolve(id, decision, call.channel);
      return { ok: true };
    },
  ),
};

export function attendAt(
  context: Pick<PluginContext, "approvals">,
  caller: Caller,
  sessionKey: string | undefined,
  { heldAs = "approvals", returns }: { heldAs?: string | undefined; returns?: boolean | undefined } = {},
): void {
  const leave = context.approvals.attend({
    returnsTo: returns ? caller.channel : undefined,
    ask(approval) {
      if (sessionKey !== undefined && sessionKey !== approval.request.sessionKey) return false;
      caller.emit("exec.approval.requested", approval);
      return true;
    },
    resolved: (outcome) => caller.emit("exec.approval.resolved", outcome),
  });
  caller.hold(heldAs, leave);
}
