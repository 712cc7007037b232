import type { Target, Totals } from "@openclaw/core";
import * as z from "zod";
import type { Exchange, PluginContext } from "../../plugin.js";
import { Refusal } from "../../plugin.js";
import { commonFields, messageSchema, runTurn } from "./openai-turn.js";

const bodySchema = z.object({
  ...commonFields,
  input: z.union([z.string(), z.array(messageSchema)]),
  instructions: z.string().nullish(),
  previous_response_id: z.string().nullish(),
});

export async function handle(exchange: Exchange, context: PluginContext): Promise<void> {
  const { response } = exchange;
  const {
    model,
    input,
    instructions,
    user,
    stream,
    previous_response_id: previous,
  } = await exchange.readJson(bodySchema);
  // A response's id carries its conversation, so nothing has to be stored to continue from it.
  const [, earlier] = /^resp_([0-9a-f-]{36})_/.exec(previous ?? "") ?? [];
  const conversation = earlier ?? crypto.randomUUID();
  const sessionId = `openresponses-${conversation}`;
  const continues = user
    ? { sessionKey: `openresponses-user:${user}` }
    : previous
      ? await known(context, sessionId)
      : undefined;
  const messages = [
    ...(instructions ? [{ role: "system", content: instructions }] : []),
    ...(typeof input === "string" ? [{ role: "user", content: input }] : input),
  ];
  const turn = { model, messages, continues, newSessionId: sessionId };

  const nonce = crypto.randomUUID().slice(0, 8);
  const head = {
    id: `resp_${conversation}_${nonce}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model,
  };
  const partOf = (text: string): object => ({ type: "output_text", text, annotations: [] });
  const item = { type: "message", id: `msg_${nonce}`, role: "assistant" };
  const itemOf = (text: string): object => ({ ...item, status: "completed", content: [partOf(text)] });
  const completed = (text: string, usage: Totals): object => ({
    ...head,
    status: "completed",
    output: [itemOf(text)],
    usage: usageOf(usage),
  });
  if (!stream) {
    const { text, usage } = await runTurn(exchange, context, turn);
    return exchange.sendJson(completed(text, usage));
  }

  const place = { item_id: item.id, output_index: 0, content_index: 0 };
  let sequence = 0;
  let text = "";
  const send = (name: string, fields: object): void =>
    exchange.sendEvent(
      { type: `response.${name}`, sequence_number: sequence++, ...fields },
      `response.${name}`,
    );
  const begin = (): void => {
    if (response.headersSent) return;
    for (const name of ["created", "in_progress"])
      send(name, { response: { ...head, status: "in_progress", output: [] } });
    send("output_item.added", { output_index: 0, item: { ...item, status: "in_progress", content: [] } });
    send("content_part.added", { ...place, part: partOf("") });
  };
  const onText = (delta: string): void => {
    begin();
    text += delta;
    send("output_text.delta", { ...place, delta });
  };
  try {
    const { usage } = await runTurn(exchange, context, { ...turn, onText });
    begin();
    send("output_text.done", { ...place, text });
    send("content_part.done", { ...place, part: partOf(text) });
    send("output_item.done", { output_index: 0, item: itemOf(text) });
    send("completed", { response: completed(text, usage) });
  } catch (error) {
    if (!response.headersSent) throw error;
    send("failed", {
      response: { ...head, status: "failed", output: [], error: exchange.describe(error) },
    });
  }
  exchange.sendEvent("[DONE]");
  response.end();
}

async function known(context: PluginContext, sessionId: string): Promise<Target> {
  for (const { id: agentId } of (await context.agents.roster()).agents) {
    if (await context.runtime.sessions.require({ agentId, sessionId }).catch(() => undefined))
      return { sessionId };
  }
  throw new Refusal(
    400,
    "previous_response_not_found",
    "previous_response_id names no response of this gateway.",
  );
}

function usageOf({ input, output, cacheRead, cacheWrite }: Totals): object {
  const prompt = input + cacheRead + cacheWrite;
  return {
    input_tokens: prompt,
    output_tokens: output,
    total_tokens: prompt + output,
    input_tokens_details: { cached_tokens: cacheRead },
  };
}
