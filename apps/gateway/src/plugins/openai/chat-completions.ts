import type { Totals } from "@openclaw/core";
import * as z from "zod";
import type { Exchange, PluginContext } from "../../plugin.js";
import { commonFields, messageSchema, runTurn } from "./openai-turn.js";

const bodySchema = z.object({
  ...commonFields,
  messages: z.array(messageSchema),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
});

export async function handle(exchange: Exchange, context: PluginContext): Promise<void> {
  const { response } = exchange;
  const { model, messages, user, stream, stream_options } = await exchange.readJson(bodySchema);
  const uuid = crypto.randomUUID();
  const head = { id: `chatcmpl_${uuid}`, created: Math.floor(Date.now() / 1000), model };
  const turn = {
    model,
    messages,
    newSessionId: `openai-${uuid}`,
    continues: user ? { sessionKey: `openai-user:${user}` } : undefined,
  };
  if (!stream) {
    const { text, usage } = await runTurn(exchange, context, turn);
    const choice = { index: 0, message: { role: "assistant", content: text }, finish_reason: "stop" };
    return exchange.sendJson({
      ...head,
      object: "chat.completion",
      choices: [choice],
      usage: usageOf(usage),
    });
  }

  const send = (fields: object): void =>
    exchange.sendEvent({ ...head, object: "chat.completion.chunk", ...fields });
  const sendDelta = (delta: object, reason: string | null = null): void => {
    // The stream starts late, so that a turn which fails at once still gets its status code.
    if (!response.headersSent)
      send({ choices: [{ index: 0, delta: { role: "assistant" }, finish_reason: null }] });
    send({ choices: [{ index: 0, delta, finish_reason: reason }] });
  };
  try {
    const { usage } = await runTurn(exchange, context, {
      ...turn,
      onText: (content) => sendDelta({ content }),
    });
    sendDelta({}, "stop");
    if (stream_options?.include_usage) send({ choices: [], usage: usageOf(usage) });
  } catch (error) {
    if (!response.headersSent) throw error;
    exchange.sendEvent({ error: exchange.describe(error) });
  }
  exchange.sendEvent("[DONE]");
  response.end();
}

function usageOf({ input, output, cacheRead, cacheWrite }: Totals): object {
  const prompt = input + cacheRead + cacheWrite;
  return {
    prompt_tokens: prompt,
    completion_tokens: output,
    total_tokens: prompt + output,
    prompt_tokens_details: { cached_tokens: cacheRead },
  };
}
