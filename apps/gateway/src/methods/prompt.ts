import { estimateTokens } from "@openclaw/core";
import { method, targetParams } from "./method.js";

export const methods = {
  /** What the model gets in a session, or in a new one if none is named. Calls no model. */
  "prompt.get": method("read", targetParams, async (params, host) => {
    const target = await host.agents.target(params);
    if (target.sessionId || target.sessionKey) await host.runtime.sessions.require(target);
    const { system, update, tools, files, messages, notices } = await host.runtime.preview(target);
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
