const ASKED = { model: "openclaw", messages: [{ role: "user", content: "hi" }] };
const ROUTES = [
  ["/health"],
  ["/healthz"],
  ["/readyz"],
  ["/metrics"],
  ["/"],
  ["/v1/models"],
  ["/v1/chat/completions", ASKED],
  ["/v1/chat/completions", { ...ASKED, stream: true }, "streamed"],
  ["/v1/chat/completions", {}, "invalid"],
  ["/v1/responses", { model: "openclaw", input: "hi" }],
  ["/v1/responses", { model: "openclaw", input: "hi", stream: true }, "streamed"],
  ["/tools/invoke", { tool: "sessions_list", args: {} }],
  ["/hooks/wake", { text: "ping", mode: "next-heartbeat" }],
  ["/hooks/agent", { message: "ping" }],
];

/** What a gateway answers on each HTTP route. The status and type are keys, so that they have to stay as they are. */
export async function routeOutputs(url, { token, hookToken }) {
  const outputs = {};
  for (const [path, body, variant] of ROUTES) {
    const method = body ? "POST" : "GET";
    const authorization = `Bearer ${path.startsWith("/hooks") ? hookToken : token}`;
    const headers = { authorization, "content-type": "application/json" };
    const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    const [type] = response.headers.get("content-type").split(";");
    const content = contentOf(type, await response.text());
    outputs[[method, path, variant].filter(Boolean).join(" ")] = { [`${response.status} ${type}`]: content };
  }
  return outputs;
}

function contentOf(type, text) {
  if (type === "application/json") return JSON.parse(text);
  if (type === "text/plain")
    return Object.fromEntries([...text.matchAll(/^# TYPE (\S+)/gm)].map(([, name]) => [name, 0]));
  if (type !== "text/event-stream") return text;
  const events = [...text.matchAll(/^data: (\{.*)$/gm)].map(([, data]) => JSON.parse(data));
  return Object.fromEntries(events.map((event) => [event.type ?? event.object, event]));
}
