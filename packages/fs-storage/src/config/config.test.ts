import { join } from "node:path";
import fc from "fast-check";
import json5 from "json5";
import { describe, expect, it } from "vitest";
import { formatKeyPath, parseKeyPath, readConfig, statePaths } from "../index.js";
import { tempDir } from "../temp.fixture.js";
import { splice } from "./splice.js";

const read = (files, env = {}) =>
  readConfig(statePaths({ OPENCLAW_STATE_DIR: join(tempDir(files), "s") }), env);

describe("reading", () => {
  it.each([
    'A=비서\n  \nB="x y"',
    'A=비서\rB="x y"\r',
    "\uFEFF  # note\n  export A = 비서 # why\n\tB='x y'\n",
  ])("reads the .env %j", async (text) => {
    expect((await read({ "s/.env": text })).env).toMatchObject({ A: "비서", B: "x y" });
  });

  it("passes over a folder named .env", async () => {
    expect((await read({ "s/.env/pyvenv.cfg": "A=1" })).env.A).toBeUndefined();
  });

  it("merges includes in order under their siblings, and expands variables from the strongest source", async () => {
    const { value, written, warnings } = await read(
      {
        "s/openclaw.json":
          '\uFEFF// hi\r\n{ a: { $include: ["one.json5", "sub/two.json5"], z: "${A} ${B} ${C} $${A} ${NONE}" }, env: { vars: { B: "config", C: "config" } } }',
        "s/one.json5": "{ x: { p: 1, q: 1 }, z: 1 }",
        "s/sub/two.json5": '{ x: { q: { $include: "three.json5" } } }',
        "s/sub/three.json5": "2",
        "s/.env": "\uFEFFA=file\r\nB=file\r\n",
      },
      { A: "process" },
    );
    expect(value.a).toEqual({ x: { p: 1, q: 2 }, z: "process file config ${A} ${NONE}" });
    expect(written.a.z).toContain("${B}");
    expect(warnings).toEqual([{ path: "a.z", message: "the variable NONE is not set" }]);
  });

  it("resolves secret references, and reports one that it cannot", async () => {
    const config = {
      secrets: { providers: { vault: { source: "file", path: "keys.json" } } },
      keys: [
        { source: "env", id: "KEY" },
        { source: "file", provider: "vault", id: "/a~1b" },
        { source: "exec", id: "x" },
      ],
    };
    const { value, warnings } = await read(
      { "s/openclaw.json": JSON.stringify(config), "s/keys.json": '{"a/b":"two"}' },
      { KEY: "one" },
    );
    expect(value.keys).toEqual(["one", "two", "${UNREADABLE_SECRET}"]);
    expect(warnings[0].message).toContain('"exec" is not supported');
  });

  it.each([
    ["{\n a: 1\n b: 2 }", /line 3: invalid character 'b'/],
    ["{\n port: ${PORT} }", /line 2.*in quotes/],
    ["[]", /has to be an object/],
    ['{ $include: "openclaw.json" }', /includes itself/],
    ['{ $include: "../outside.json" }', /leads outside/],
    ['{ $include: "gone.json" }', /does not exist/],
    [Buffer.from("\uFEFF{}", "utf16le"), /UTF-8/],
  ])("refuses %j with its cause", async (text, cause) => {
    await expect(read({ "s/openclaw.json": text, "outside.json": "{}" })).rejects.toThrow(cause);
  });
});

describe("editing", () => {
  it("changes only the value asked for", () => {
    const text =
      "// 설정 🦞\r\n{\r\n  key: '${MY_KEY}', // stays\r\n  n: 0x10,\r\n  gone: 1,\r\n  last: 2 // too\r\n}\r\n";
    const edited = splice(splice(splice(text, ["n"], 3), ["gone"], undefined), ["a", "b"], true);
    expect(edited).toBe(
      '// 설정 🦞\r\n{\r\n  key: \'${MY_KEY}\', // stays\r\n  n: 3,\r\n  last: 2, // too\r\n  "a": {\r\n    "b": true\r\n  }\r\n}\r\n',
    );
  });

  it("gives the tree that the same change to the data would, in any layout, and keeps comments", () => {
    const key = fc.constantFrom("a", "b", "한.🦞");
    const tree = fc.dictionary(
      key,
      fc.oneof(fc.nat(9), fc.dictionary(key, fc.constantFrom("🦞", "}, //", 1))),
    );
    const layouts = [
      JSON.stringify,
      (data) => JSON.stringify(data, null, "\t"),
      (data) => json5.stringify(data, null, 2).replaceAll("\n", " // note\n"),
    ];
    const check = (given, layout, outer, inner, value) => {
      const data = JSON.parse(JSON.stringify(given));
      const text = layout(data);
      const path = inner && typeof data[outer] === "object" ? [outer, inner] : [outer];
      const removed = JSON.stringify((path.length > 1 ? data[outer] : data)[path.at(-1)]);
      (path.length > 1 ? data[outer] : data)[path.at(-1)] = value;
      const edited = splice(text, parseKeyPath(formatKeyPath(path)), value);
      expect((layout === layouts[2] ? json5 : JSON).parse(edited)).toEqual(data);
      if (!removed?.startsWith("{"))
        expect(edited.split("// note").length).toBe(text.split("// note").length);
    };
    const value = fc.constantFrom(undefined, "new", [1], { deep: {} });
    fc.assert(fc.property(tree, fc.constantFrom(...layouts), key, fc.option(key), value, check), {
      seed: 1,
      numRuns: 1000,
    });
  });

  it.each(["", "a..b", "a.", "a[", "__proto__.x"])("refuses the path %j", (path) => {
    expect(() => parseKeyPath(path)).toThrow("not a config path");
  });
});
