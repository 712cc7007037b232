import { expect, it } from "vitest";
import * as z from "zod";
import { setup, tool } from "../harness.fixture.js";
import { reply, toolCall } from "../testing/index.js";
import { lenientJson } from "./lenient-json.js";
import { repairCall } from "./repair.js";

const shape = z.object({
  path: z.string(),
  maxLines: z.int().optional(),
  all: z.boolean().optional(),
  mode: z.enum(["fast", "slow"]).optional(),
  until: z.string().nullable().optional(),
  edits: z.array(z.object({ at: z.number() })).optional(),
});
const TOOLS = ["read", "web_fetch", "a_b", "a-b"].map((name) => tool(name, () => "", shape));
const repair = (more) =>
  repairCall({ type: "toolCall", id: "c", name: "read", arguments: {}, ...more }, TOOLS);

it.each([
  ...[" read ", "Read\n", "functions.read:0", "read()", "read<|channel|>commentary", "ｒｅａｄ"].map(
    (name) => [name, "read"],
  ),
  ["WebFetch", "web_fetch"],
  ["a-b", "a-b"],
  ...["AB", "reed", "unread", "read.write", ""].map((name) => [name, name]),
])("reads the name %j as %j", (name, meant) => {
  expect(repair({ name }).name).toBe(meant);
});

it.each([
  '{"path":"a, }",}',
  "{path: 'a, }'}",
  '```json\n{"path":"a, }"}\n```',
  '{}{"path":"a, }"}',
  JSON.stringify('{"path":"a, }"}'),
  '{"arguments": {"path":"a, }"}, }',
  "{'path': 'a, }', 'all': None}",
])("reads the arguments %j", (malformed) => {
  expect(repair({ malformed })).toEqual(repair({ arguments: { path: "a, }" } }));
});

it.each([
  '{"path":"rm -rf /tmp',
  '{"path":"a"',
  "{'path':'a}",
  '{"path":"a"}{"path":"b"}',
  "[1]",
  "{path: a}",
  "{",
])("does not guess at %j", (malformed) =>
  expect(repair({ malformed })).toMatchObject({ malformed, arguments: {} }),
);

it.each([
  [
    { max_lines: "5", all: "true", mode: "FAST" },
    { maxLines: 5, all: true, mode: "fast" },
  ],
  [
    { path: 2024, edits: '[{"at":"1.5"}]' },
    { path: "2024", edits: [{ at: 1.5 }] },
  ],
  [
    { path: null, all: null, until: null },
    { path: null, until: null },
  ],
  [{ path: "true", Path: "b" }],
  [{ maxLines: "12345678901234567890", all: "yes", path: 1.1, other: "1" }],
  [{ maxLines: "" }],
])("reads the fields %j", (given, meant = given) => {
  expect(repair({ arguments: given }).arguments).toEqual(meant);
});

it("reads valid JSON exactly, and no part of it at all", () => {
  const value = { "a'": ['True, ]"', "\\", "b: 'c'\n"], n: [-1.5e-7, 1e21, true, null], 한: {} };
  const json = JSON.stringify(value, null, 1);
  expect(lenientJson(json)).toEqual(value);
  for (let end = 0; end < json.length; end++) expect(lenientJson(json.slice(0, end))).toBeUndefined();
  expect(lenientJson('{"a":"1\n2"}')).toEqual({ a: "1\n2" });
});

it("shows policies, the tool and later requests the repaired call", async () => {
  const judged = [];
  const { send, model, said } = setup([toolCall(" Read ", { path: "a", maxLines: "2" }), reply("ok")], {
    tools: [tool("read", (args) => JSON.stringify(args), shape)],
    extensions: [{ name: "judge", policy: ({ name, args }) => void judged.push([name, args]) }],
  });
  await send("go");
  const args = { path: "a", maxLines: 2 };
  expect([judged, JSON.parse(said().at(-1))]).toEqual([[["read", args]], args]);
  expect(model.requests[1].messages[1].content).toMatchObject([{ name: "read", arguments: args }]);
});
