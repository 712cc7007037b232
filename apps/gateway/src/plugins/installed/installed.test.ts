import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { call, WORKSPACE } from "../../gateway.fixture.js";
import { ECHO, peer, withPlugins } from "./installed.fixture.js";

const manual = readFileSync(new URL("../../../../../docs/writing-a-plugin.md", import.meta.url), "utf8");
const [, SHIPPING] = /```ts\n(.*?)```/s.exec(manual);
const own = (body) => `import { definePlugin, port } from "@openclaw/gateway/plugin"; import { z } from "zod";
  export default definePlugin({ id: "own", ${body} });`;

describe("installing", () => {
  it("runs the manual's plugin, follows its config, and removes it again", async () => {
    const g = await withPlugins({ "~/shipping/index.ts": SHIPPING });
    const report = await g.request("plugins.install", { source: "./shipping", cwd: g.home });
    expect(report).toMatchObject({
      id: "shipping",
      status: "loaded",
      tools: ["shipping_price"],
      problems: [],
    });
    expect(await g.use("shipping_price", { kg: 3 })).toBe("3 kg costs 12 euros.");
    expect(await g.use("write", { path: "rates.csv", content: "" })).toMatch(/Only people change the rates/);
    await expect(g.request("plugins.install", { source: "~/shipping" })).rejects.toThrow(/--force/);

    expect((await g.request("plugins.disable", { id: "shipping" })).status).toBe("disabled");
    expect(await g.use("shipping_price", { kg: 3 })).not.toMatch(/euros/);
    await g.request("plugins.uninstall", { id: "shipping" });
    expect(await g.request("plugins.list")).toEqual({ plugins: [] });
    expect(existsSync(g.path("extensions/shipping"))).toBe(false);
  });

  it("links a new plugin, and leaves its folder when it is uninstalled", async () => {
    const g = await withPlugins({});
    const { path } = await g.request("plugins.new", { id: "my-notes", dir: g.home });
    await g.request("plugins.install", { source: path, link: true });
    expect(await g.use("my_notes_greet", { name: "민수" })).toBe("Hello, 민수!");
    expect(await g.request("plugins.uninstall", { id: "my-notes" })).toMatchObject({ deleted: false });
    expect(readdirSync(path)).toContain("index.ts");
  });

  it("installs from git without running a script, and refuses a dependency that could run one", async () => {
    const scripts = { prepare: "touch ~/ran", postinstall: "touch ~/ran" };
    const g = await withPlugins({
      "~/repo/index.ts": SHIPPING,
      "~/repo/package.json": { name: "@acme/shipping", scripts },
      "~/needy/index.ts": SHIPPING,
      "~/needy/package.json": { dependencies: { other: "file:../repo" } },
    });
    const git = "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm first";
    execFileSync("sh", ["-c", git], { cwd: g.path("~/repo"), env: g.env });
    expect((await g.request("plugins.install", { source: `git+file://${g.path("~/repo")}` })).status).toBe(
      "loaded",
    );
    await expect(g.request("plugins.install", { source: "~/needy" })).rejects.toThrow(/could run a script/);
    await expect(g.request("plugins.install", { source: "./absent" })).rejects.toThrow(/is not a folder/);
    expect(existsSync(g.path("~/ran"))).toBe(false);
    expect(readdirSync(g.path("extensions")).sort()).toEqual([".enabled", "shipping"]);
  });
});

describe("choosing", () => {
  it("loads nothing from a workspace, even through a link", async () => {
    const marks = "globalThis.seen.push('ran'); export default () => {};";
    const files = {
      [`${WORKSPACE}/a/index.js`]: marks,
      [`${WORKSPACE}/b/index.js`]: marks,
      "extensions/.keep": "",
    };
    const g = await withPlugins(files, {}, { plugins: { load: { paths: [`~/.openclaw/${WORKSPACE}/a`] } } });
    symlinkSync(g.path(`${WORKSPACE}/b`), g.path("extensions/b"));
    const refused = { status: "error", problems: [expect.stringMatching(/lies in the workspace/)] };
    expect((await g.request("plugins.list")).plugins).toMatchObject([refused, refused]);
    expect(globalThis.seen).toEqual([]);
  });

  it("keeps the plugins of a config that OpenClaw wrote off until they are enabled here", async () => {
    const g = await withPlugins(
      peer("a", ECHO),
      { a: { enabled: true }, gone: {}, brave: {} },
      { meta: { lastTouchedVersion: "2026.9.6" } },
    );
    expect((await g.inspect("a")).status).toBe("disabled");
    const notes = (await g.request("migrate", { dryRun: true })).notes.join("\n");
    expect(notes).toMatch(/plugins enable a.*\n.*entries\.gone is ignored/);
    expect(notes).not.toMatch(/brave/);
    await g.request("plugins.enable", { id: "a" });
    expect(await g.use("echo", { word: "hi" })).toBe("echo hi");
  });

  it.each([{ enabled: false }, { deny: ["a"] }, { allow: ["b"] }])("obeys %j", async (plugins) => {
    const g = await withPlugins(peer("a", ECHO), {}, { plugins });
    expect(await g.inspect("a")).toMatchObject({ status: "disabled", tools: [] });
  });

  it("puts a plugin's tools under the tool policy, and holds them in a rehearsal", async () => {
    const files = peer("a", `api.registerTool(tool("send", seen("sent")));`);
    const denied = await withPlugins(files, {}, { tools: { deny: ["group:plugins"] } });
    await denied.use("send");
    const g = await withPlugins(files);
    expect(denied.model.requests[0].tools.map((tool) => tool.function.name)).not.toContain("send");
    g.script(call("send", {}));
    expect((await g.request("rehearsals.run", { message: "Go." })).held).toMatchObject([{ tool: "send" }]);
    expect(globalThis.seen).toEqual([]);
  });
});

describe("a plugin that fails", () => {
  it("is named and costs only itself", async () => {
    const quick = { hooks: { timeoutMs: 200 } };
    const g = await withPlugins(
      {
        ...peer("good", ECHO),
        ...peer("throws", `api.registerTool(tool("half")); throw new Error("boom");`),
        ...peer("hangs", "return new Promise(() => {});"),
        ...peer("misset", "", { configSchema: { type: "object", properties: { port: { type: "number" } } } }),
        "extensions/garbled/package.json": "{",
        "extensions/own/index.ts": own("config: z.object({ size: z.number() })"),
        "extensions/needy/index.ts": own(`needs: [port("teleport")]`),
      },
      { hangs: quick, misset: { config: { port: "x" } } },
    );
    const { plugins } = await g.request("plugins.list");
    const why = Object.fromEntries(
      plugins.filter(({ status }) => status === "error").map(({ id, problems }) => [id, problems[0]]),
    );
    expect(why).toEqual({
      throws: "boom",
      hangs: expect.stringMatching(/timed out/),
      misset: expect.stringMatching(/config is not valid: port/),
      garbled: expect.stringMatching(/package.json is not valid/),
      own: expect.stringMatching(/config is not valid: size/),
      needy: expect.stringMatching(/teleport/),
    });
    expect(JSON.stringify(await g.say("Hi."))).toMatch(/throws.{2} did not load: boom/);
    expect(await g.use("echo", { word: "still" })).toBe("echo still");
    const { findings } = await g.request("doctor", { offline: true });
    expect(findings.filter(({ area }) => area === "plugins")).toHaveLength(6);
  });

  it.each([
    ["throws", peer("guard", `api.on("before_tool_call", () => { throw new Error("no"); });`)],
    ["hangs", peer("guard", `api.on("before_tool_call", () => new Promise(() => {}));`)],
    ["spins", peer("guard", `api.on("before_tool_call", () => { for (;;); });`)],
    ["is half loaded", peer("guard", `api.on("before_tool_call", () => {}); throw new Error("no");`)],
    [
      "is ours and hangs",
      { "extensions/guard/index.ts": own("extension: () => ({ policy: () => new Promise(() => {}) })") },
    ],
  ])("blocks calls when its guard %s", async (_, files) => {
    const g = await withPlugins(files, { guard: { hooks: { timeoutMs: 300 } } });
    expect(await g.use("write", { path: "a.txt", content: "a" })).toMatch(/plugin .{1,2}guard/);
    expect(existsSync(g.path(`${WORKSPACE}/a.txt`))).toBe(false);
  });
});

it("hides the keys that a plugin marks as secret", async () => {
  const g = await withPlugins(
    {
      ...peer("a", "", { uiHints: { door: { sensitive: true } } }),
      "extensions/own/index.ts": own(
        "config: z.object({ door: z.string().meta({ secret: true }), room: z.stringFormat('room', /^a/) })",
      ),
    },
    { a: { config: { door: "sesame" } }, own: { config: { door: "sesame", room: "attic" } } },
  );
  const shown = JSON.stringify(await g.request("config.get"));
  expect(shown).toContain("attic");
  expect(shown).not.toContain("sesame");
});
