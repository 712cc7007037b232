import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect } from "vitest";
import { parseReply, visibleSoFar } from "../../../packages/channels/src/outbound/directives.js";
import { render } from "../../../packages/channels/src/telegram/render.js";
import { printable } from "../../../packages/cli/src/terminal/output.js";
import { replyContentSchema } from "../../../packages/core/src/model/messages.js";
import {
  anthropic,
  ollama,
  openaiCompatible,
  openaiResponses,
} from "../../../packages/providers/src/index.js";
import { fuzz, fuzzText, mutatedJson } from "./fuzz.js";

const REPLIES = [
  "[[reply_to:12]] **안녕** _a_ `b` [c](https://example.com/?a&b) <i>\nMEDIA: a.png\n> quote\n\n1. one\n   - two\n\n```js\nx < 1\n```\n| a | b |\n| - | - |\n| 1 | 2 |\nNO_REPLY",
];

fuzzText("directives only ever take text away", REPLIES, (text) => {
  for (const shown of [parseReply(text).text, visibleSoFar(text)])
    expect(shown.length).toBeLessThanOrEqual(text.length);
});

fuzzText("Telegram gets balanced markup within its limit", REPLIES, (text) => {
  for (const part of render(text, 500)) {
    const open = [];
    for (const [, closes, tag] of part.matchAll(/<(\/?)([\w-]*)[^>]*>?/g)) {
      if (closes) expect(open.pop()).toBe(tag);
      else open.push(tag);
    }
    expect(open).toEqual([]);
    expect(part.replace(/<[^>]*>/g, "").replace(/&\w+;/g, "_").length).toBeLessThanOrEqual(500);
    expect(part.isWellFormed() || !text.isWellFormed()).toBe(true);
  }
});

fuzzText(
  "a terminal gets no escape but colours",
  ["a\u001b]52;c;x\u0007\u009b2J\uE000[31m\uE000[2J\r\n"],
  (text) => {
    expect(printable(text).replace(/\p{Cc}(?=\[\d\d?m)/gu, "")).not.toMatch(/[^\P{Cc}\n\t]/u);
  },
);

let body = "";
const server = createServer((request, response) => request.resume().on("end", () => response.end(body)));
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());

const call = { name: "look", arguments: '{"a":1}' };
const item = { type: "function_call", id: "f", call_id: "c", ...call };
const message = { type: "message", id: "m", content: [{ type: "output_text", text: "안녕" }] };
const thought = {
  type: "reasoning",
  id: "r",
  summary: [{ type: "summary_text", text: "hm" }],
  encrypted_content: "e",
};
const block = (index, content_block, ...deltas) => [
  { type: "content_block_start", index, content_block },
  ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  { type: "content_block_stop", index },
];
const STREAMS = [
  [
    openaiCompatible,
    { choices: [{ delta: { reasoning_content: "hm", content: "안녕" } }] },
    {
      choices: [
        { delta: { tool_calls: [{ index: 0, id: "c", function: call }] }, finish_reason: "tool_calls" },
      ],
    },
    {
      choices: [],
      usage: { prompt_tokens: 9, completion_tokens: 2, prompt_tokens_details: { cached_tokens: 1 } },
    },
  ],
  [
    openaiResponses,
    { type: "response.output_item.added", output_index: 0, item: thought },
    { type: "response.reasoning_summary_text.delta", output_index: 0, delta: "hm" },
    { type: "response.output_item.done", output_index: 0, item: thought },
    { type: "response.output_text.delta", output_index: 1, delta: "안녕" },
    { type: "response.output_item.added", output_index: 2, item },
    { type: "response.output_item.done", output_index: 2, item },
    {
      type: "response.completed",
      response: { output: [thought, message, item], usage: { input_tokens: 9, output_tokens: 2 } },
    },
  ],
  [
    anthropic,
    { type: "message_start", message: { usage: { input_tokens: 9, cache_read_input_tokens: 1 } } },
    ...block(
      0,
      { type: "thinking", thinking: "" },
      { type: "thinking_delta", thinking: "hm" },
      { type: "signature_delta", signature: "s" },
    ),
    ...block(1, { type: "text", text: "" }, { type: "text_delta", text: "안녕" }),
    ...block(
      2,
      { type: "tool_use", id: "c", name: "look", input: {} },
      { type: "input_json_delta", partial_json: "{}" },
    ),
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 2 } },
    { type: "message_stop" },
  ],
  [
    ollama,
    {
      message: {
        thinking: "hm",
        content: "안녕",
        tool_calls: [{ function: { name: "look", arguments: { a: 1 } } }],
      },
    },
    { done: true, done_reason: "stop", prompt_eval_count: 9, eval_count: 2 },
  ],
];

for (const [factory, ...sample] of STREAMS) {
  const model = factory({ model: "m", apiKey: "k", baseUrl: `http://127.0.0.1:${server.address().port}` });
  const frame = (event) =>
    factory === ollama
      ? `${JSON.stringify(event)}\n`
      : `${event?.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  async function check(events) {
    body = events.map(frame).join("");
    const { content, usage = {} } = await model.respond(
      { system: "", tools: [], messages: [{ role: "user", content: [{ type: "text", text: "hi" }] }] },
      { signal: new AbortController().signal, onDelta() {}, notify() {} },
    );
    expect(replyContentSchema.safeParse(content).error).toBeUndefined();
    expect(Object.values(usage).filter((count) => !(Number.isSafeInteger(count) && count >= 0))).toEqual([]);
  }
  // A sample that is refused as it stands would make every mutation of it pass.
  await check(sample);
  fuzz(`a reply from ${factory.name} can be stored and counted, or fails`, mutatedJson([sample]), check);
}
