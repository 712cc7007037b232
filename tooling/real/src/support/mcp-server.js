// An MCP server on standard streams. Its schemas are of the kinds that real ones publish and model servers reject.
import { createInterface } from "node:readline";

const object = (properties, more) => ({ type: "object", properties, ...more });
const SCHEMAS = {
  tags: object({ tags: { type: "array" } }, { required: ["tags"] }),
  either: {
    type: "object",
    oneOf: [object({ id: { type: "integer" } }), object({ name: { type: "string" } })],
  },
  unanchored: object({ day: { type: "string", pattern: "\\d{4}-\\d{2}" } }),
  lookahead: object({ user: { type: "string", pattern: "^(?!root)\\w+$" } }),
  dated: object({ file: { type: "file", required: true }, extra: { $ref: "#/$defs/gone" } }),
  nested: object({ options: object({ anything: true }) }),
  tree: object(
    { root: { $ref: "#/$defs/node" } },
    { $defs: { node: object({ children: { type: "array", items: { $ref: "#/$defs/node" } } }) } },
  ),
  // Beyond repair for both servers: llama.cpp wants a number for the bound, and Ollama a string for the description.
  ...(process.argv.includes("--broken") && {
    broken: object({ count: { type: "integer", minimum: "one", description: { en: "How many" } } }),
  }),
};

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "awkward", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.entries(SCHEMAS).map(([name, inputSchema]) => ({ name, inputSchema })),
  }),
  "tools/call": (params) => ({
    content: [{ type: "text", text: `@@result ${JSON.stringify(params.arguments)}` }],
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined)
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result: METHODS[method]?.(params) ?? {} }));
}
