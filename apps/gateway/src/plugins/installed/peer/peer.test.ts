import { expect, it, vi } from "vitest";
import { Command } from "../../../../../../packages/cli/node_modules/commander/esm.mjs";
import { WORKSPACE } from "../../../gateway.fixture.js";
import { addPluginCommands } from "../../../index.js";
import { ECHO, peer, withPlugins } from "../installed.fixture.js";

const TRUSTED = { a: { hooks: { allowConversationAccess: true } } };
const names = () => globalThis.seen.map(({ name }) => name);

it("loads CommonJS, tool plugins and factories, with the schema's defaults and the bundled skills", async () => {
  const g = await withPlugins({
    "extensions/old/index.cjs": `const { jsonResult } = require("openclaw/plugin-sdk");
      module.exports = (api) => api.registerTool((ctx) => [{ name: "who", execute: () => jsonResult([ctx.agentId, api.pluginConfig.size]) }]);`,
    "extensions/old/openclaw.plugin.json": {
      id: "old",
      skills: ["skills"],
      configSchema: { properties: { size: { default: 7 } } },
    },
    "extensions/old/skills/knots/SKILL.md": "---\nname: knots\ndescription: Ties knots.\n---\nTie.",
    "extensions/new/package.json": { type: "module", openclaw: { extensions: ["./main.js"] } },
    "extensions/new/main.js": `import { defineToolPlugin } from "openclaw/plugin-sdk/tool-plugin";
      export default defineToolPlugin({ id: "new", tools: (tool) => [
        tool({ name: "twice", parameters: { required: ["n"] }, execute: ({ n }) => String(2 * n) }),
        tool({ name: "extra", optional: true }),
      ] });`,
  });
  expect((await g.request("plugins.list")).plugins).toMatchObject([
    { status: "loaded", tools: ["twice"] },
    { status: "loaded", tools: ["who"] },
  ]);
  expect(JSON.parse(await g.use("who"))).toEqual(["default", 7]);
  expect(await g.use("twice", { n: 4 })).toBe("8");
  expect(await g.use("twice")).toMatch(/Invalid arguments.*required property/);
  expect(g.sent()[0]).toContain("Ties knots.");
});

it("names what is missing, and runs the rest", async () => {
  const body = `api.registerProvider({}); api.runtime.tts.speak().volume(); sdk.createThing(); api.on("llm_input", () => {});
    api.on("agent_end", () => {}); api.registerTool(tool("read")); api.registerTool(tool("bad name"));
    api.registerTool(tool("later", () => api.runtime.llm.complete())); ${ECHO}`;
  const g = await withPlugins(peer("a", body));
  const { status, tools, problems } = await g.inspect("a");
  expect([status, tools]).toEqual(["partial", ["later", "echo"]]);
  expect(problems.join()).toMatch(
    /registerProvider.*runtime\.tts\.speak.*createThing.*llm_input.*allowConversationAccess.*bad name.*tool read/,
  );
  expect(await g.use("echo", { word: "on" })).toBe("echo on");
  expect(await g.use("later")).toMatch(/api.runtime.llm.complete is not supported/);
});

it("lets before_tool_call block, ask, and change a call that the gate then judges", async () => {
  const g = await withPlugins(
    peer(
      "a",
      `api.on("before_tool_call", ({ params: { path } }) => ({
      no: { block: true, blockReason: "Not that." },
      ask: { requireApproval: { title: "Sure?" } },
      move: { params: { path: "moved" } },
      out: { params: { path: "~/.openclaw/openclaw.json" } },
    })[path]);`,
    ),
  );
  const write = (path) => g.use("write", { path, content: "text" });
  expect(await write("no")).toMatch(/Denied: Not that/);
  expect(await write("ask")).toMatch(/needs approval.*Sure\?/s);
  await write("move");
  expect(g.read(`${WORKSPACE}/moved`)).toBe("text");
  await write("out");
  expect(g.read("openclaw.json")).not.toBe("text");
});

it.each([
  [{ allowConversationAccess: true }, true],
  [{ allowConversationAccess: true, allowPromptInjection: false }, false],
  [{}, false],
])("adds to the prompt with %j: %s", async (hooks, adds) => {
  const body = `api.on("before_prompt_build", () => { throw new Error("skipped"); });
    api.on("before_agent_start", ({ prompt }) => ({ prependContext: "About " + prompt, appendSystemContext: "Be a pirate." }));`;
  const g = await withPlugins(peer("a", body), { a: { hooks } });
  await g.say("tea");
  expect([g.sent()[0].includes("Be a pirate."), g.sent().slice(1).join().includes("About tea")]).toEqual([
    adds,
    adds,
  ]);
});

it("tells observers of a turn, a compaction and a reset", async () => {
  const turn = ["message_received", "session_start", "after_tool_call", "agent_end"];
  const rest = ["before_compaction", "after_compaction", "before_reset", "session_end"];
  const body = `${ECHO} for (const name of ${JSON.stringify([...turn, ...rest])}) api.on(name, seen(name));`;
  const g = await withPlugins(peer("a", body), TRUSTED, {
    defaults: { compaction: { keepRecentTokens: 1 } },
  });
  await g.use("echo", { word: "x" });
  await vi.waitFor(() => expect(names()).toEqual(turn));
  expect(globalThis.seen[2]).toMatchObject({ toolName: "echo", params: { word: "x" } });
  expect(globalThis.seen[3].messages.map(({ role }) => role)).toEqual([
    "user",
    "assistant",
    "toolResult",
    "assistant",
  ]);
  await g.say("More. ".repeat(500));
  await g.say("And more.");
  await g.say("/compact");
  await vi.waitFor(() => expect(names()).toContain("after_compaction"));
  await g.say("/new");
  expect(names().filter((name) => rest.includes(name))).toEqual(rest);
});

it("has slash and CLI commands, services, methods and routes", async () => {
  const g = await withPlugins(
    peer(
      "a",
      `
      api.registerCommand({ name: "shout", handler: ({ args }) => ({ text: args.toUpperCase() }) });
      api.registerCli(({ program }) => program.command("wave").option("--at <who>").action(seen("wave")));
      api.registerService({ id: "s", start: seen("start"), stop: seen("stop") });
      api.on("gateway_start", seen("up"));
      api.registerGatewayMethod("a.add", ({ params, respond }) => respond(params.n > 0, { sum: params.n + 1 }, { message: "Too small." }));
      api.registerHttpRoute({ path: "/a/closed", handler: (_, response) => response.end("closed") });
      api.registerHttpRoute({ path: "/a/open", match: "prefix", auth: "plugin", handler: (_, response) => response.end("open") });`,
    ),
  );
  expect(JSON.stringify(await g.say("/shout hey"))).toContain("HEY");
  expect(await g.request("a.add", { n: 1 })).toEqual({ sum: 2 });
  await expect(g.request("a.add", { n: 0 })).rejects.toThrow("Too small.");
  const program = new Command();
  const close = await addPluginCommands(program, { env: g.env });
  await program.parseAsync(["wave", "--at", "you"], { from: "user" }).finally(close);
  expect(globalThis.seen).toEqual([{ name: "wave", at: "you" }]);

  const { post } = await g.serve();
  expect(await (await post("/a/closed", {})).text()).toBe("closed");
  expect((await post("/a/closed", {}, "wrong")).status).toBe(401);
  expect(await (await post("/a/open/x", {}, "wrong")).text()).toBe("open");
  await g.request("plugins.disable", { id: "a" });
  await vi.waitFor(() => expect(names()).toEqual(["wave", "start", "up", "stop"]), 5000);
});

it("lets hooks rewrite, cancel and observe what goes to a chat app that is a plugin too", async () => {
  const g = await withPlugins({
    ...peer(
      "a",
      `api.on("message_sending", ({ content }) => content === "hush" ? { cancel: true } : { content: content + "!" });
      api.on("message_sent", seen("sent"));`,
    ),
    "extensions/pigeon/index.ts": `import { definePlugin, provide } from "@openclaw/gateway/plugin";
      import { CHANNEL_KINDS } from "@openclaw/gateway/ports";
      const connection = { render: (text) => [text], send: async (_, { text }) => String(globalThis.seen.push({ name: text })) };
      const bot = { accountId: "default", rules: {}, enabled: true, connect: async () => connection };
      export default definePlugin({ id: "pigeon", provides: [provide(CHANNEL_KINDS, () => ({ id: "pigeon", bots: () => [bot], chatOf: (to) => ({ to }) }))] });`,
  });
  const send = (message) =>
    g.request("message.send", { channel: "pigeon", to: "loft", message, idempotencyKey: message });
  await expect(send("hush")).rejects.toThrow(/cancelled/);
  await send("coo");
  await vi.waitFor(() =>
    expect(globalThis.seen).toMatchObject([{ name: "coo!" }, { name: "sent", success: true }]),
  );
});
