import { estimateTokens } from "@openclaw/core";
import { method, targetParams } from "../../plugin.js";

export const methods = {
  /** What the model gets in a session, or in a new one if none is named. Calls no model. */
  "prompt.get": method("read", targetParams, async (params, context) => {
    const target = await context.agents.target(params);
    if (target.sessionId || target.sessionKey) await context.runtime.sessions.require(target);
    const { system, update, tools, files, messages, notices } = await context.runtime.preview(target);
    const sizeOf = (text: string): { chars: number; tokens: number } => ({
      chars: text.length,
      tokens: estimateTokens(text),
    });
    return {
      system,
      update,
      tools: tools.map(({ name }) => name),
      files,
      toolSchemas: tools,
      messages: messages.length,
      sizes: { system: sizeOf(system), tools: sizeOf(JSON.stringify(tools)) },
      notices,
    };
  }),
};
