import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallContext,
  defineTool,
  formatCost,
  jsonResult,
  OpenClawError,
  type Runtime,
  type Session,
  shorten,
  type Tool,
  textOf,
} from "@openclaw/core";
import * as z from "zod";
import type { ReachConfig } from "./config.js";
import type { Family } from "./family.js";

const NEWEST_LOOKED_AT = 2000;
const MESSAGE_CHARS = 4000;
const limit = z
  .int()
  .refine((value) => value > 0, "Must be positive")
  .optional();

export function sessionTools(runtime: Runtime, family: Family, reach: ReachConfig): Tool[] {
  const { visibility = reach.agentToAgent?.enabled ? "all" : "agent" } = reach.sessions ?? {};

  function reachesAgent(from: string, to: string): boolean {
    const { enabled, allow = ["*"] } = reach.agentToAgent ?? {};
    return (
      from === to ||
      (visibility === "all" &&
        enabled === true &&
        [from, to].every((id) => allow.includes(id) || allow.includes("*")))
    );
  }

  async function reaches(
    self: CallContext,
    { agentId, sessionKey }: Pick<Session, "agentId" | "sessionKey">,
  ): Promise<boolean> {
    if (sessionKey === self.sessionKey) return true;
    if (visibility === "self") return false;
    if (visibility !== "tree" && reachesAgent(self.agentId, agentId)) return true;
    return (await family.children(self.sessionKey)).some((child) => child.sessionKey === sessionKey);
  }

  /** Checked before the session is looked up, so that a refusal does not tell whether it exists. */
  async function targetOf(
    self: CallContext,
    key = self.sessionKey,
    agent = self.agentId,
  ): Promise<{ agentId: string; sessionKey: string }> {
    const [, agentId = agent, name = key] = /^agent:([^:]+):(.+)$/is.exec(key.trim()) ?? [];
    const target = { agentId: agentId.toLowerCase(), sessionKey: `agent:${agentId.toLowerCase()}:${name}` };
    if (await reaches(self, target)) return target;
    throw new OpenClawError(
      "session_not_allowed",
      `${target.sessionKey} is out of reach. See tools.sessions.visibility and tools.agentToAgent.`,
    );
  }

  async function shareExposure(read: Session, self: CallContext): Promise<void> {
    const { exposure } = await runtime.sessions.inspect(read);
    if (exposure) await self.expose?.(exposure.cause);
  }

  const list = defineTool({
    name: "sessions_list",
    description: "List recent sessions.",
    effects: "none",
    input: z.object({ limit, agentId: z.string().optional() }),
    async run({ limit = 20, agentId }, self) {
      const sessions: object[] = [];
      for (const session of await runtime.sessions.list(agentId ?? self.agentId, NEWEST_LOOKED_AT)) {
        if (sessions.length >= Math.min(limit, 200)) break;
        if (!(await reaches(self, session))) continue;
        const { audience, title, lastModel, contextTokens } = await runtime.sessions.inspect(session);
        const isOwners = audience?.sender !== "guest" && audience?.source !== "hook";
        if (!isOwners) await self.expose?.("the first words of a guest or a webhook, in a list of sessions");
        const { sessionKey: key, sessionId, updatedAt } = session;
        sessions.push({
          key,
          sessionId,
          kind: audience?.chat,
          channel: audience?.channel,
          updatedAt,
          title,
          model: lastModel?.id,
          totalTokens: contextTokens,
        });
      }
      return jsonResult({ count: sessions.length, sessions });
    },
  });

  const history = defineTool({
    name: "sessions_history",
    description: "Read a session's latest messages.",
    effects: "none",
    input: z.looseObject({ sessionKey: z.string(), limit }),
    async run({ sessionKey, limit = 20, includeTools }, self) {
      const session = await runtime.sessions.require(await targetOf(self, sessionKey));
      await shareExposure(session, self);
      const messages: object[] = [];
      for await (const { entry } of runtime.sessions.entriesBackwards(session)) {
        if (
          entry.type !== "user" &&
          entry.type !== "assistant" &&
          !(includeTools && entry.type === "tool_result")
        )
          continue;
        const text = shorten(textOf(entry.content), MESSAGE_CHARS);
        if (text && messages.push({ role: entry.type, text }) >= Math.min(limit, 200)) break;
      }
      return jsonResult({ sessionKey: session.sessionKey, messages: messages.reverse() });
    },
  });

  const send = defineTool({
    acts: "turns",
    name: "sessions_send",
    foresee: () => [],
    description: "Ask another session, and get its reply.",
    input: z.looseObject({
      message: z.string(),
      sessionKey: z.string().optional(),
      agentId: z.string().optional(),
    }),
    async run({ message, sessionKey = "main", agentId, timeoutSeconds }, self) {
      const target = await targetOf(self, sessionKey, agentId);
      // Otherwise two sessions could wait on each other, or answer each other for ever.
      if (self.origin.source === "subagent" || target.sessionKey === self.sessionKey) {
        throw new OpenClawError(
          "session_not_allowed",
          "Not sent. Just reply: this turn cannot message that session.",
        );
      }
      const instructions = `The next message is from the session ${self.sessionKey}, not from the user. Your reply goes back to it.`;
      const origin = { source: "subagent", sender: "owner", chat: "direct" } as const;
      const {
        key: runId,
        done,
        session,
      } = await runtime.submit({
        ...target,
        text: message,
        instructions,
        origin,
        chargeTo: self.agentId,
        exposedBy: self.exposure?.()?.cause,
      });
      const waitMs = Math.min(Number(timeoutSeconds ?? 120), 3600) * 1000;
      const result = await Promise.race([
        done,
        sleep(waitMs, undefined, { signal: self.signal, ref: false }).catch(() => undefined),
      ]);
      if (self.signal.aborted) await runtime.abort(target, runId);
      if (result) await shareExposure(session, self);
      return jsonResult(
        result
          ? { runId, status: result.status, reply: result.text, error: result.error?.message }
          : { runId, status: waitMs ? "timeout" : "accepted" },
      );
    },
  });

  const status = defineTool({
    name: "session_status",
    description: "This session's model, size and cost.",
    effects: "none",
    input: z.looseObject({}),
    async run({ sessionKey }, self) {
      const session = await runtime.sessions.require(
        await targetOf(self, typeof sessionKey === "string" ? sessionKey : undefined),
      );
      const { lastModel, contextTokens, compactions, totals } = await runtime.sessions.inspect(session);
      return jsonResult({
        ...session,
        time: self.now(),
        model: lastModel,
        contextTokens,
        compactions,
        requests: totals.requests,
        cost: formatCost(totals),
      });
    },
  });

  return [list, history, send, status];
}
