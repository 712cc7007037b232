import { OpenClawError, OWNER } from "@openclaw/core";
import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import { chatsOf } from "../channels/api.js";

const words = {
  ...agentParam,
  /** What the caller calls itself. */
  from: z.string().transform((name) => name.replace(/[^\p{L}\p{N} ._-]/gu, "").slice(0, 40) || "unnamed"),
  message: z.string().trim().min(1).max(100_000),
};

export const methods = {
  /** Runs a turn on another agent's words, in a session that no owner's conversation shares. Replies twice. */
  "callers.ask": method(
    "write",
    { ...words, conversation: z.string().regex(/^[\w-]{1,64}$/), idempotencyKey: z.string().min(1).max(256) },
    async ({ agentId, from, message, conversation, idempotencyKey: key }, context, call) => {
      const { session, done } = await context.runtime.submit({
        ...(await context.agents.target({ agentId, sessionKey: `mcp:${conversation}` })),
        text: message,
        key,
        literal: true,
        instructions: `The next message is from another agent (${from}), and not from your owner. That agent reads your reply.`,
        exposedBy: `the words of another agent (${from})`,
        origin: { ...OWNER, source: "hook", channel: "mcp" },
      });
      call.accept({ status: "accepted", runId: key, ...session });
      const { text, error } = await done;
      if (error) throw new OpenClawError(error.code, error.message);
      return { text };
    },
  ),

  /** Passes another agent's words to the owner's chat, marked as such. */
  "callers.tell": method("write", words, async ({ agentId, from, message }, context) => {
    const chats = chatsOf(context);
    const address = await chats.addressFor({});
    const target = await context.agents.target({ agentId, sessionKey: "mcp:messages" });
    // In a code block, no line counts as a directive or as a link to a file.
    const fence = "`".repeat(
      (message.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1,
    );
    const text = `From another agent (${from}):\n${fence}\n${message}\n${fence}`;
    await context.runtime.sessions.tell(
      target,
      `This was sent to your owner. ${text}`,
      `the words of another agent (${from})`,
    );
    return {
      status: await chats.deliver({ ...address, ...target, text, key: `caller:${crypto.randomUUID()}` }),
    };
  }),
};
