import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A loopback server. `answer` gives a stream's text, or `{status, body, headers, bytewise, ending}`. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = {
      url: request.url,
      headers: request.headers,
      body: await json(request),
      socket: request.socket,
    };
    requests.push(seen);
    const given = typeof answer === "function" ? answer(seen.body) : answer;
    const {
      status = 200,
      body,
      headers,
      bytewise,
      ending,
    } = typeof given === "string" ? { body: given } : given;
    const isText = typeof body === "string";
    response.writeHead(status, {
      "content-type": isText ? "text/event-stream" : "application/json",
      ...headers,
    });
    const bytes = Buffer.from(isText ? body : JSON.stringify(body));
    for (const piece of bytewise ? [...bytes].map((byte) => Buffer.of(byte)) : [bytes]) {
      await new Promise((written) => response.write(piece, written));
      await setImmediate();
    }
    if (ending === "reset") response.destroy();
    else if (ending !== "hang") response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { baseUrl: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export const sse = (...events) =>
  events
    .map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`)
    .join("");
export const chunk = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
export const OK = `${sse(chunk({ content: "ok" }, "stop"))}data: [DONE]\n\n`;

export const text = (value) => ({ type: "text", text: value });
export const IMAGE = { type: "image", data: "aGk=", mimeType: "image/png" };
export const user = (...content) => ({
  role: "user",
  content: content.map((part) => (typeof part === "string" ? text(part) : part)),
});
export const call = (id) => ({ type: "toolCall", id, name: "read", arguments: { path: "a" } });
export const result = (toolCallId, content = [text("done")]) => ({
  role: "toolResult",
  toolCallId,
  toolName: "read",
  content,
  isError: false,
});
/** As it comes back from a transcript. */
export const assistant = (content, by = { api: "other", provider: "other", id: "other" }) =>
  JSON.parse(
    JSON.stringify({ role: "assistant", content, api: by.api, provider: by.provider, model: by.id }),
  );

export const READ = {
  name: "read",
  description: "Reads.",
  parameters: { type: "object", properties: { path: { type: "string" } }, additionalProperties: false },
};

export async function ask(model, request = {}, options = {}) {
  const deltas = [];
  const notices = [];
  const reply = await model.respond(
    { system: "Be brief.", tools: [READ], messages: [user("hi")], ...request },
    {
      signal: new AbortController().signal,
      onDelta: (delta) => deltas.push(delta),
      notify: (notice) => notices.push(notice),
      ...options,
    },
  );
  return { ...reply, deltas, notices };
}
