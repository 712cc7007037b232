import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { LINES, textOfLine } from "./model/script.js";
import { llamaCpp } from "./support/llama-cpp.js";
import { ollama } from "./support/ollama.js";
import { messagesOf, newHome, PATIENCE, WORKSPACE } from "./support/setup.js";
import { tap } from "./support/tap.js";

const WINDOW = 12_288;
const MCP_SERVER = fileURLToPath(new URL("support/mcp-server.js", import.meta.url));
/** Settings under which the optional tools are offered. None of them is called, and no gateway runs the channel. */
const everyTool = ({ origin }) => ({
  tools: { web: { search: { provider: "searxng", baseUrl: origin } } },
  channels: { telegram: { botToken: "1:unused", apiRoot: origin } },
  skills: { limits: { maxSkillsInPrompt: 1 } },
});
const OPTIONAL_TOOLS = ["web_search", "message", "skill_search"];
const said = (name) => `${textOfLine(LINES[name])}\n`;

const servers = {};
beforeAll(async () => {
  servers.llamacpp = await llamaCpp({ window: WINDOW });
  servers.ollama = await ollama();
});
afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

describe.each([
  ["llamacpp", "openai-completions", "/v1"],
  ["llamacpp", "anthropic-messages", ""],
  ["llamacpp", "openai-responses", "/v1"],
  ["ollama", "ollama", ""],
])("%s over %s", (provider, api, path) => {
  /** llama.cpp's window is left out of the config, as most users leave it, so only the server knows it. */
  const homeWith = (more, model = `${provider}/tiny`, { origin } = servers[provider]) =>
    newHome({
      models: { providers: { [provider]: { api, baseUrl: origin + path } } },
      agents: { defaults: { model, models: { "ollama/tiny": { params: { num_ctx: WINDOW } } } } },
      ...more,
    });
  const withMcp = (...args) =>
    homeWith({ mcp: { servers: { awkward: { command: process.execPath, args: [MCP_SERVER, ...args] } } } });

  it("streams Korean whose characters span tokens, and counts what the server counted", async () => {
    const home = homeWith();
    expect(await home.run("agent", "-m", "안녕")).toEqual({ code: 0, stdout: "안녕하세요 🦞\n", stderr: "" });
    expect(messagesOf(home, "assistant")).toMatchObject([
      { content: [{ text: "안녕하세요 🦞" }], usage: { output: LINES.greeting.pieces.length + 1 } },
    ]);
  });

  it("runs a call and shows the model its result, with every built-in tool on offer", async () => {
    const home = homeWith(everyTool(servers[provider]));
    home.write(`${WORKSPACE}/회의록.md`, LINES.seesResult.cue);
    const { tools } = await home.json("prompt");
    expect(tools).toEqual(expect.arrayContaining(["read", "exec", "cron", ...OPTIONAL_TOOLS]));
    expect(await home.run("agent", "-m", LINES.readsFile.cue)).toMatchObject({
      code: 0,
      stdout: said("seesResult"),
    });
    expect(messagesOf(home, "toolResult")).toMatchObject([{ toolName: "read", isError: false }]);
    // Nothing had to be adapted or left out.
    expect(home.files().filter((name) => name.includes("quirks"))).toEqual([]);
  });

  it("takes an MCP server's awkward schemas, and calls one of its tools", async () => {
    const home = withMcp();
    const { stdout, stderr } = await home.run("agent", "-m", LINES.callsMcp.cue);
    expect([stdout, stderr.includes("left out")]).toEqual([said("seesResult"), false]);
    expect(messagesOf(home, "toolResult")[0].content[0].text).toContain('{"tags":["하나",2]}');
  });

  it("leaves out and names the one tool whose schema is beyond repair", async () => {
    const { stdout, stderr } = await withMcp("--broken").run("agent", "-m", LINES.callsMcp.cue);
    expect([stdout, stderr.match(/\w+(?=" was left out)/g)], stderr).toEqual([
      said("seesResult"),
      ["awkward__broken"],
    ]);
  });

  it("compacts when the server says that the prompt is too long, and never loses its start", async () => {
    const home = homeWith();
    await home.run("agent", "-m", "hi");
    const { input, cacheRead } = messagesOf(home, "assistant")[0].usage;
    // Each digit is a token here and a quarter of one by the runtime's estimate, so the server has to object.
    const filler = (share) => "0".repeat((WINDOW - input - cacheRead) * share);
    expect((await home.run("agent", "-m", `${LINES.seesStart.cue} ${filler(0.2)}`)).stdout).toBe(
      said("seesStart"),
    );
    const { stdout, stderr } = await home.run("agent", "-m", filler(0.85));
    expect([stdout, stderr]).toEqual([said("seesSummary"), expect.stringContaining("summarised")]);
    expect(home.entries().filter(({ type }) => type === "compaction")).toHaveLength(1);
    // The rejected request, any retry, and one summary. With the summary alone, the runtime foresaw the overflow.
    const spent = home.entries().filter(({ customType }) => customType === "openclaw.spent");
    expect(spent.map(({ data }) => (data.totals.output > 0 ? "summary" : "failed")).join()).toMatch(
      /^(failed,)+summary$/,
    );
  });

  it("refuses one message that is larger than the window, and answers the next", async () => {
    const home = homeWith();
    const { code, stdout, stderr } = await home.run("agent", "-m", "0".repeat(WINDOW));
    expect([code, stdout, stderr]).toEqual([1, "", expect.stringContaining("does not fit")]);
    expect((await home.run("agent", "-m", "hello")).stdout).toBe(said("seesSummary"));
  });

  it("hangs up on Ctrl-C in the middle of a reply, and the server answers the next one", async () => {
    const wire = await tap(servers[provider].origin, "and again");
    const { child, done } = homeWith({}, undefined, wire).start(["agent", "-m", LINES.endless.cue]);
    const socket = await wire.held;
    child.kill("SIGINT");
    expect(await done).toMatchObject({ code: 1, stderr: "Error: Stopped.\n" });
    await expect.poll(() => socket.destroyed, PATIENCE).toBe(true);
    expect((await homeWith().run("agent", "-m", "hi")).stdout).toBe(said("greeting"));
  });

  // A llama.cpp with one model answers to any name.
  it.runIf(provider === "ollama")("names a missing model, and lets a fallback answer", async () => {
    const alone = await homeWith({}, "ollama/absent").run("agent", "-m", "hi");
    expect(alone).toMatchObject({ code: 1, stderr: expect.stringContaining('does not serve "absent"') });
    const home = homeWith({}, { primary: "ollama/absent", fallbacks: ["ollama/tiny"] });
    expect(await home.run("agent", "-m", "hi")).toMatchObject({
      stdout: said("greeting"),
      stderr: expect.stringContaining("in place of ollama/absent"),
    });
  });
});
