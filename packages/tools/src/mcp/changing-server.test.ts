import { json } from "node:stream/consumers";
import { memoryRecords } from "@openclaw/core/testing";
import { expect, it, vi } from "vitest";
import { driver, temporaryFolder } from "../agent.fixture.js";
import { serve } from "../server.fixture.js";
import { mcpTools } from "./extension.js";

/** A server of the streamable HTTP transport, written from the protocol's specification. */
async function open(tools, result = { content: [{ type: "text", text: "done" }] }) {
  const server = { tools, sessions: new Set(), calls: 0, announces: false };
  const { url } = await serve(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    const session = request.headers["mcp-session-id"] ?? crypto.randomUUID();
    if (method === "initialize") server.sessions.add(session);
    if (!server.sessions.has(session)) return response.writeHead(404).end();
    if (id === undefined) return response.writeHead(202).end();
    const results = {
      initialize: {
        protocolVersion: params?.protocolVersion,
        capabilities: { tools: { listChanged: true } },
        serverInfo: { name: "s", version: "1" },
      },
      "tools/list": { tools: server.tools },
      "tools/call": result,
    };
    if (method === "tools/call") server.calls++;
    const news =
      method === "tools/call" && server.announces ? [{ method: "notifications/tools/list_changed" }] : [];
    response.writeHead(200, { "content-type": "text/event-stream", "mcp-session-id": session });
    response.end(
      [...news, { id, result: results[method] }]
        .map((message) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`)
        .join(""),
    );
  });
  const client = driver(
    mcpTools({
      config: { servers: { s: { url } } },
      cache: memoryRecords(),
      env: {},
      cwd: temporaryFolder(),
    }),
  );
  return { server, ...client, names: async (scope) => (await client.offered(scope)).map(({ name }) => name) };
}

const named = (name) => ({ name, inputSchema: { type: "object" } });

it.each([
  ["Found 1.", 'Found 1.\n{"city":"서울"}'],
  ['{ "city": "서울" }', '{ "city": "서울" }'],
])("gives a structured result once, beside the text %s", async (text, expected) => {
  const { call } = await open([named("a")], {
    content: [{ type: "text", text }],
    structuredContent: { city: "서울" },
  });
  expect((await call("s__a", {})).split("\n").slice(1, -1).join("\n")).toBe(expected);
});

it("offers the tools that a server announces later", async () => {
  const { server, call, names } = await open([named("a")]);
  expect(await names()).toEqual(["s__a"]);
  Object.assign(server, { tools: [named("a"), named("b")], announces: true });
  await call("s__a", {});
  expect(await names()).toEqual(["s__a", "s__b"]);
});

it("connects again when the server has forgotten the session, and runs the call once", async () => {
  const { server, call, names } = await open([named("a")]);
  await names();
  server.sessions.clear();
  expect(await call("s__a", {})).toContain("done");
  expect(server.calls).toBe(1);
});

it("leaves out only the tool that is described wrongly, and names it", async () => {
  const badOutput = { ...named("output"), outputSchema: { type: "object", $ref: "#/nowhere" } };
  const { names } = await open([
    { name: "bare" },
    { name: "list", inputSchema: { type: "array" } },
    badOutput,
    named("a"),
  ]);
  const notify = vi.fn();
  expect(await names({ notify })).toEqual(["s__bare", "s__output", "s__a"]);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining("left out: list"));
});
