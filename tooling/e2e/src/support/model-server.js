import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/**
 * An OpenAI-compatible model on loopback. `answer(body, count)` gives a text, or an object with any of:
 * `text` (a string, or the list of its chunks), `calls` ([{name, args, id}]), `usage` ({input, output}, or
 * null for none), `hang` (never finish), `bytewise` (send one byte at a time), or `status`, `error`, `headers`.
 * A GET, such as for the list of models, only checks the key.
 */
export async function modelServer(answer = () => "ok", { record = true } = {}) {
  const requests = [];
  let count = 0;
  const server = createServer(async (request, response) => {
    if (request.method === "GET")
      return response.writeHead(request.headers.authorization === "Bearer test-key" ? 200 : 401).end("{}");
    const body = await json(request).catch(() => undefined);
    if (!body) return response.destroy();
    if (record) requests.push(body);
    const given = await model.answer(body, count++, request);
    await respond(response, typeof given === "string" ? { text: given } : given);
  });
  await once(server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }), "listening");
  const model = {
    answer,
    requests,
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    /** The part of `openclaw.json` that makes this the default model. */
    config: (settings = {}, defaults = {}) => ({
      models: {
        providers: {
          mock: {
            baseUrl: model.baseUrl,
            api: "openai-completions",
            apiKey: "test-key",
            models: [{ id: "m1", contextWindow: 128_000, ...settings }],
          },
        },
      },
      agents: { defaults: { model: "mock/m1", ...defaults } },
    }),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return model;
}

/** Answers with each step in turn, then with "ok". */
export const script =
  (...steps) =>
  () =>
    steps.shift() ?? "ok";

export const call = (name, args, id) => ({ calls: [{ name, args, id }] });

export const textOf = ({ content }) =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");

async function respond(response, { text = [], calls = [], usage, status, error, headers, hang, bytewise }) {
  if (status) {
    response.writeHead(status, { "content-type": "application/json", ...headers });
    return response.end(JSON.stringify({ error: { message: error ?? `status ${status}` } }));
  }
  const chunk = (delta, finish_reason = null) => ({
    id: "c",
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason }],
  });
  const toolCalls = calls.map(({ name, args, id }, index) => ({
    index,
    id: id ?? `call_${Math.random().toString(36).slice(2)}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const counted =
    usage === null
      ? []
      : [
          {
            choices: [],
            usage: { prompt_tokens: usage?.input ?? 10, completion_tokens: usage?.output ?? 2 },
          },
        ];
  const events = [
    ...[text].flat().map((content) => chunk({ content })),
    ...(calls.length > 0 ? [chunk({ tool_calls: toolCalls })] : []),
    ...(hang ? [] : [chunk({}, calls.length > 0 ? "tool_calls" : "stop"), ...counted]),
  ];
  const stream =
    events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("") + (hang ? "" : "data: [DONE]\n\n");
  response.writeHead(200, { "content-type": "text/event-stream" });
  if (hang) return response.write(stream || ": waiting\n\n");
  if (!bytewise) return response.end(stream);
  for (const byte of Buffer.from(stream))
    await new Promise((done) => response.write(Uint8Array.of(byte), () => setImmediate(done)));
  response.end();
}
