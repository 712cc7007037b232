import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { anthropic, ollama, openaiCompatible, openaiResponses } from "../index.js";
import { ask, assistant, chunk, IMAGE, result, serve, sse, text, user } from "../server.fixture.js";

const HELLO = "안녕 🦞";
const ARGUMENTS = JSON.stringify({ path: HELLO });
const lines = (...chunks) => chunks.map((each) => `${JSON.stringify(each)}\n`).join("");
const start = (index, content_block) => ({ type: "content_block_start", index, content_block });
const delta = (index, value) => ({ type: "content_block_delta", index, delta: value });

// Each API says the same thing. `opening` stops inside the call, and `proof` is what only the author gets back.
const APIS = [
  {
    create: openaiCompatible,
    path: "/chat/completions",
    opening: sse(
      chunk({ reasoning_content: "hmm" }),
      chunk({ content: HELLO }),
      chunk({
        tool_calls: [
          {
            index: 0,
            id: "c1",
            function: { name: "read", arguments: ARGUMENTS.slice(0, 10) },
            extra_content: { google: { thought_signature: "SIGNED" } },
          },
        ],
      }),
    ),
    rest: sse(
      chunk({ tool_calls: [{ index: 0, function: { arguments: ARGUMENTS.slice(10) } }] }, "tool_calls"),
      {
        choices: [],
        usage: { prompt_tokens: 30, completion_tokens: 5, prompt_tokens_details: { cached_tokens: 20 } },
      },
    ),
    overload: sse({ error: { message: "Overloaded" } }),
    proof: '"extra_content":{"google":{"thought_signature":"SIGNED"}}',
  },
  {
    create: anthropic,
    path: "/v1/messages",
    opening: sse(
      {
        type: "message_start",
        message: { usage: { input_tokens: 10, output_tokens: 1, cache_read_input_tokens: 20 } },
      },
      start(0, { type: "thinking", thinking: "" }),
      delta(0, { type: "thinking_delta", thinking: "hmm" }),
      delta(0, { type: "signature_delta", signature: "SIGNED" }),
      start(1, { type: "text", text: "" }),
      delta(1, { type: "text_delta", text: HELLO }),
      start(2, { type: "tool_use", id: "c1", name: "read", input: {} }),
      delta(2, { type: "input_json_delta", partial_json: ARGUMENTS.slice(0, 10) }),
    ),
    rest: sse(
      delta(2, { type: "input_json_delta", partial_json: ARGUMENTS.slice(10) }),
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 5 } },
      { type: "message_stop" },
    ),
    overload: sse({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }),
    proof: '{"type":"thinking","thinking":"hmm","signature":"SIGNED"}',
  },
  {
    create: openaiResponses,
    path: "/responses",
    opening: sse(
      { type: "response.reasoning_summary_text.delta", delta: "hmm" },
      {
        type: "response.output_item.done",
        item: { type: "reasoning", id: "rs_1", encrypted_content: "SIGNED" },
      },
      { type: "response.output_text.delta", delta: HELLO },
      { type: "response.function_call_arguments.delta", delta: ARGUMENTS.slice(0, 10) },
    ),
    rest: sse(
      {
        type: "response.output_item.done",
        item: { type: "function_call", call_id: "c1", name: "read", arguments: ARGUMENTS },
      },
      {
        type: "response.completed",
        response: {
          status: "completed",
          usage: { input_tokens: 30, output_tokens: 5, input_tokens_details: { cached_tokens: 20 } },
        },
      },
    ),
    overload: sse({
      type: "response.failed",
      response: { error: { code: "server_error", message: "Overloaded" } },
    }),
    proof: '"encrypted_content":"SIGNED"',
  },
  {
    create: ollama,
    path: "/api/chat",
    opening: lines(
      { message: { thinking: "hmm" } },
      { message: { content: HELLO } },
      { message: { tool_calls: [{ id: "c1", function: { name: "read", arguments: { path: HELLO } } }] } },
    ),
    rest: lines({
      message: { content: "" },
      done: true,
      done_reason: "stop",
      prompt_eval_count: 10,
      eval_count: 5,
    }),
    overload: lines({ error: "Overloaded" }),
    proof: '"thinking":"hmm"',
  },
];

describe.each(APIS)("$path", ({ create, path, opening, rest, overload, proof }) => {
  async function setup(answer = opening + rest) {
    const server = await serve(answer);
    return { ...server, model: create({ baseUrl: server.baseUrl, model: "m" }) };
  }

  it("reads reasoning, text, a call and usage that arrive one byte at a time", async () => {
    const { model, requests } = await setup({ body: opening + rest, bytewise: true });
    const reply = await ask(model);
    expect(requests[0].url).toBe(path);
    expect(reply).toMatchObject({
      content: [{ thinking: "hmm" }, text(HELLO), { id: "c1", name: "read", arguments: { path: HELLO } }],
      stopReason: "toolUse",
      usage: { input: 10, output: 5, cacheRead: create === ollama ? 0 : 20, cacheWrite: 0 },
    });
    expect(reply.deltas[0]).toEqual({ type: "progress" });
    expect(reply.deltas.filter((each) => each.text)).toEqual([
      { type: "thinking", text: "hmm" },
      text(HELLO),
    ]);
  });

  it("does not ask again once a stream has begun", async () => {
    const { model, requests } = await setup(opening);
    await expect(ask(model)).rejects.toMatchObject({ kind: "network" });
    expect(requests).toHaveLength(1);
  });

  it("hangs up after an error, though the server does not", async () => {
    const { model, requests } = await setup({ body: opening + overload, ending: "hang" });
    await expect(ask(model)).rejects.toThrow("Overloaded");
    await vi.waitFor(() => expect(requests[0].socket.destroyed).toBe(true));
  });

  it("hangs up on abort and rejects with the reason", async () => {
    const { model, requests } = await setup({ body: opening, ending: "hang" });
    const stop = new AbortController();
    const reason = new Error("stopped");
    await expect(ask(model, {}, { signal: stop.signal, onDelta: () => stop.abort(reason) })).rejects.toBe(
      reason,
    );
    if (!requests[0].socket.destroyed) await once(requests[0].socket, "close");
  });

  it("replays reasoning to its author alone, and sends a result's image", async () => {
    const { model, requests, baseUrl } = await setup();
    const messages = [user("hi"), assistant((await ask(model)).content, model), result("c1", [IMAGE])];
    await ask(create({ baseUrl, model: "m" }), { messages });
    await ask(create({ baseUrl, model: "another" }), { messages });
    const [, own, foreign] = requests.map(({ body }) => JSON.stringify(body));
    expect(own).toContain(proof);
    expect(own).toContain(IMAGE.data);
    expect(foreign).not.toMatch(/SIGNED|hmm/);
  });

  it("reuses its connection and takes nothing from the environment", async () => {
    for (const name of ["OPENAI_API_KEY", "OPENAI_ORG_ID", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"])
      vi.stubEnv(name, "unrelated");
    onTestFinished(() => vi.unstubAllEnvs());
    const { model, requests } = await setup();
    await ask(model);
    await ask(model);
    expect(requests[1].socket).toBe(requests[0].socket);
    expect(JSON.stringify(requests[0].headers)).not.toContain("unrelated");
  });
});
