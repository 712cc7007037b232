import { sse } from "../server.fixture.js";

// Each API's stream for a `ModelScene`, after its maker's reference: the content, and then each kind of ending.

const halves = (value) => {
  const characters = [...JSON.stringify(value)];
  return [characters.slice(0, 10).join(""), characters.slice(10).join("")];
};
const prompt = ({ input, cacheRead, cacheWrite }) => input + cacheRead + cacheWrite;
const cached = (usage) => ({ cached_tokens: usage.cacheRead, cache_write_tokens: usage.cacheWrite });

export function completionsStream({ thinking, text, calls, usage }) {
  const chunk = (delta, finish_reason = null) => ({
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason }],
  });
  const counts = usage && {
    prompt_tokens: prompt(usage),
    completion_tokens: usage.output,
    prompt_tokens_details: cached(usage),
  };
  const end = (reason) => `${sse(chunk({}, reason), { choices: [], usage: counts })}data: [DONE]\n\n`;
  return {
    content: sse(
      chunk({ role: "assistant", content: "" }),
      ...thinking.map((reasoning_content) => chunk({ reasoning_content })),
      ...text.map((content) => chunk({ content })),
      ...calls.map(({ id, name }, index) =>
        chunk({ tool_calls: [{ index, id, function: { name, arguments: "" } }] }),
      ),
      // The arguments of parallel calls may take turns.
      ...[0, 1].flatMap((half) =>
        calls.map((call, index) =>
          chunk({ tool_calls: [{ index, function: { arguments: halves(call.arguments)[half] } }] }),
        ),
      ),
    ),
    finished: end(calls.length > 0 ? "tool_calls" : "stop"),
    length: end("length"),
    unknown: end("gave_up"),
    error: sse({ error: { type: "server_error", message: "Overloaded" } }),
  };
}

export function anthropicStream({ thinking, text, calls, usage }) {
  const blocks = [
    [
      { type: "thinking", thinking: "" },
      thinking.map((piece) => ({ type: "thinking_delta", thinking: piece })),
    ],
    [{ type: "text", text: "" }, text.map((piece) => ({ type: "text_delta", text: piece }))],
    ...calls.map(({ id, name, arguments: args }) => [
      { type: "tool_use", id, name, input: {} },
      halves(args).map((partial_json) => ({ type: "input_json_delta", partial_json })),
    ]),
  ].filter(([, deltas]) => deltas.length > 0);
  const counts = usage && {
    input_tokens: usage.input,
    output_tokens: 1,
    cache_read_input_tokens: usage.cacheRead,
    cache_creation_input_tokens: usage.cacheWrite,
  };
  const end = (stop_reason) =>
    sse(
      { type: "message_delta", delta: { stop_reason }, usage: usage && { output_tokens: usage.output } },
      { type: "message_stop" },
    );
  return {
    content: sse(
      { type: "message_start", message: { role: "assistant", content: [], usage: counts } },
      { type: "ping" },
      ...blocks.flatMap(([content_block, deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
    ),
    finished: end(calls.length > 0 ? "tool_use" : "end_turn"),
    length: end("max_tokens"),
    unknown: end("gave_up"),
    error: sse({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }),
  };
}

export function responsesStream({ thinking, text, calls, usage }) {
  const items = [
    [{ type: "reasoning", summary: [] }, "reasoning_summary_text", thinking],
    [{ type: "message", content: [{ type: "output_text", text: text.join("") }] }, "output_text", text],
    ...calls.map(({ id, name, arguments: args }) => [
      { type: "function_call", call_id: id, name, arguments: JSON.stringify(args) },
      "function_call_arguments",
      halves(args),
    ]),
  ].filter(([, , deltas]) => deltas.length > 0);
  const counts = usage && {
    input_tokens: prompt(usage),
    output_tokens: usage.output,
    input_tokens_details: cached(usage),
  };
  const end = (status, more) =>
    sse({
      type: `response.${status}`,
      response: { status, output: items.map(([item]) => item), usage: counts, ...more },
    });
  return {
    content: sse(
      { type: "response.created", response: { status: "in_progress", error: null } },
      ...items.flatMap(([item, kind, deltas], output_index) => [
        ...deltas.map((delta) => ({ type: `response.${kind}.delta`, output_index, delta })),
        { type: "response.output_item.done", output_index, item },
      ]),
    ),
    finished: end("completed"),
    length: end("incomplete", { incomplete_details: { reason: "max_output_tokens" } }),
    unknown: end("incomplete", { incomplete_details: { reason: "gave_up" } }),
    error: end("failed", { error: { code: "server_error", message: "Overloaded" } }),
  };
}

export function ollamaStream({ thinking, text, calls, usage }) {
  const line = (value) => `${JSON.stringify(value)}\n`;
  const says = (more) => line({ message: { role: "assistant", content: "", ...more }, done: false });
  const counts = usage && { prompt_eval_count: prompt(usage), eval_count: usage.output };
  const end = (done_reason) => line({ done: true, done_reason, ...counts });
  return {
    content: [
      ...thinking.map((piece) => says({ thinking: piece })),
      ...text.map((content) => says({ content })),
      ...calls.map(({ id, ...call }) => says({ tool_calls: [{ id, function: call }] })),
    ].join(""),
    finished: end("stop"),
    length: end("length"),
    unknown: end("gave_up"),
    error: line({ error: "Overloaded" }),
  };
}
