import { memoryRecords } from "@openclaw/core/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openaiCompatible } from "../index.js";
import { ask, OK, READ, serve } from "../server.fixture.js";
import { plainSchema } from "./plain.js";
import { soundSchema } from "./sound.js";

const STRING = { type: "string" };
const ANY = { description: "Any value" };
const object = (properties, more) => ({ type: "object", properties, ...more });
const tool = (name, property = STRING) => ({
  name,
  description: name,
  parameters: object({ [name]: property }),
});

it.each([
  [{ type: "array" }, { type: "array", items: ANY }],
  [{ anyOf: [{ type: ["array", "null"] }] }, { anyOf: [{ type: ["array", "null"], items: ANY }] }],
  [
    { type: "array", items: [STRING] },
    { type: "array", items: { anyOf: [STRING] } },
  ],
  [true, ANY],
  [{ type: "file", required: true, enum: [], $ref: "#/$defs/gone" }, ANY],
  [object({ type: STRING, items: STRING }, { default: { type: "array" }, additionalProperties: false })],
])("mends the property %j", (given, mended = given) => {
  expect(soundSchema(object({ a: given }))).toEqual(object({ a: mended }));
});

it("merges alternatives at the top, and requires only what all of them do", () => {
  const $defs = { byId: object({ by: { const: "id" }, id: STRING }, { required: ["by", "id"] }) };
  const oneOf = [
    { $ref: "#/$defs/byId" },
    object({ by: { const: "name" }, name: STRING }, { required: ["by"] }),
  ];
  expect(soundSchema({ oneOf, $defs })).toEqual(
    object(
      { by: { anyOf: [{ const: "id" }, { const: "name" }] }, id: STRING, name: STRING },
      { required: ["by"], $defs },
    ),
  );
});

it("makes a schema plain, and tells in words what it can no longer say", () => {
  const $defs = { node: object({ pattern: { ...STRING, pattern: "\\d+" }, next: { $ref: "#/$defs/node" } }) };
  expect(
    plainSchema(object({ root: { $ref: "#/$defs/node" } }, { $defs, required: ["root", "gone"] })),
  ).toEqual(
    object(
      { root: object({ pattern: { ...STRING, description: "(pattern: \\d+)" }, next: { type: "object" } }) },
      { required: ["root"] },
    ),
  );
});

it("turns anything into one object schema, and leaves its input alone", () => {
  const key = fc.constantFrom(
    ..."type items properties anyOf oneOf allOf $ref $defs required enum a".split(" "),
  );
  const values = [fc.constantFrom("array", "object", "#", "#/$defs", "#/properties/a", true, null, 1)];
  fc.assert(
    fc.property(fc.object({ key, values, maxDepth: 4 }), (schema) => {
      const before = JSON.stringify(schema);
      const sound = soundSchema(schema);
      for (const adapted of [sound, plainSchema(sound)]) {
        expect(adapted).toMatchObject({ type: "object", properties: {} });
        expect([adapted.anyOf, adapted.oneOf, adapted.allOf, adapted.$ref].filter(Boolean)).toEqual([]);
      }
      expect(JSON.stringify(schema)).toBe(before);
    }),
    { seed: 1, numRuns: 500 },
  );
});

/** Rejects the first tool whose schema matches, in the words that `complain` gives. */
async function picky(unfit, complain) {
  const { baseUrl, requests } = await serve(({ tools = [] }) => {
    const at = tools.findIndex((each) => unfit.test(JSON.stringify(each.function.parameters)));
    return at < 0 ? OK : { status: 400, body: { error: { message: complain(tools[at].function.name, at) } } };
  });
  const quirks = memoryRecords();
  return {
    requests,
    send: (tools) => ask(openaiCompatible({ baseUrl, model: "m", quirks }), { tools }),
    offered: () => requests.at(-1).body.tools.map((each) => each.function.name),
  };
}

it("keeps a tool whose pattern the server's grammar cannot take", async () => {
  const { send, offered } = await picky(/"pattern"/, () => "Failed to parse grammar");
  const { notices } = await send([READ, tool("dated", { ...STRING, pattern: "\\d" })]);
  expect([offered(), notices]).toEqual([["read", "dated"], []]);
});

it.each([
  ["by name", (name) => `Invalid schema for function '${name}': context window`],
  ["by place", (_, at) => `tools.${at}.custom.input_schema: JSON schema is invalid`],
  [
    "among Gemini's",
    (_, at) => `GenerateContentRequest.tools[0].function_declarations[${at}].parameters: bad`,
  ],
  ["not at all", () => "JSON schema conversion failed"],
])("leaves out and names the one tool that a server points at %s, until it changes", async (_, complain) => {
  const { send, offered, requests } = await picky(/boolean/, complain);
  const tools = [READ, tool("bad", { type: "boolean" }), tool("y"), tool("z")];
  expect((await send(tools)).notices).toEqual([expect.stringContaining('"bad"')]);
  expect(offered()).toEqual(["read", "y", "z"]);
  requests.length = 0;
  expect([(await send(tools)).notices.length, requests.length]).toEqual([1, 1]);
  await send([READ, tool("bad")]);
  expect(offered()).toEqual(["read", "bad"]);
});

it("finds several tools that a server does not point at", async () => {
  const { send, offered } = await picky(/boolean/, () => "JSON schema conversion failed");
  const tools = [
    READ,
    tool("bad", { type: "boolean" }),
    tool("y"),
    tool("worse", { type: "boolean" }),
    tool("z"),
  ];
  await send(tools);
  expect((await send(tools)).notices).toHaveLength(2);
  expect(offered()).toEqual(["read", "y", "z"]);
});

it("reports the rejection when no tool is at fault", async () => {
  const { baseUrl } = await serve({ status: 400, body: { error: "Invalid grammar" } });
  const asking = ask(openaiCompatible({ baseUrl, model: "m" }), { tools: [READ, tool("y")] });
  await expect(asking).rejects.toMatchObject({ kind: "invalid_request" });
});
