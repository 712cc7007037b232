import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { client, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { BIN } from "@openclaw/e2e/home";
import { call } from "@openclaw/e2e/model-server";
import { describe, expect, it, onTestFinished } from "vitest";
import { botApi, TOKEN } from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { scriptedHome, WORKSPACE } from "./support/scripted-home.js";
import { site } from "./support/site.js";

const text = (words) => ({ type: "text", text: words });

async function editor(home) {
  const child = spawn(process.execPath, [BIN, "acp"], { env: home.env, stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const [updates, asked] = [[], []];
  const { agent } = client({ name: "editor" })
    .onNotification(
      "session/update",
      ({ params }) => void updates.push({ ...params.update, in: params.sessionId }),
    )
    .onRequest("session/request_permission", ({ params }) => {
      asked.push(params);
      return { outcome: { outcome: "selected", optionId: params.options[0].optionId } };
    })
    .connect(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));
  await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION });
  const of = (kind) => updates.filter(({ sessionUpdate }) => sessionUpdate === kind);
  const said = () =>
    of("agent_message_chunk")
      .map(({ content }) => content.text)
      .join("");
  return { agent, child, asked, of, said };
}

async function caller(home, ...flags) {
  const mcp = new Client({ name: "other", version: "1" }, { capabilities: { elicitation: {} } });
  const asked = [];
  mcp.setRequestHandler(
    ElicitRequestSchema,
    ({ params }) => asked.push(params.message) && { action: "accept", content: {} },
  );
  await mcp.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, "mcp", "serve", ...flags],
      env: home.env,
    }),
  );
  onTestFinished(() => mcp.close());
  const use = async (name, args = {}) => (await mcp.callTool({ name, arguments: args })).content[0].text;
  return { asked, use, names: (await mcp.listTools()).tools.map(({ name }) => name) };
}

describe.each(["without", "with"])("%s a gateway", (mode) => {
  it("lets the official ACP client edit, approve, cancel, list and load", async () => {
    const home = await scriptedHome({ tools: { exec: { ask: "always" } } });
    if (mode === "with") await home.gateway();
    const cwd = join(home.dir, "project");
    mkdirSync(cwd);
    writeFileSync(join(cwd, "a.txt"), "old\n");
    const { agent, child, asked, of, said } = await editor(home);
    const { sessionId } = await agent.request("session/new", { cwd, mcpServers: [] });
    const second = await agent.request("session/new", { cwd: home.dir, mcpServers: [] });
    const prompt = (...blocks) => agent.request("session/prompt", { sessionId, prompt: blocks });

    home.steps.push(
      call("edit", { path: "a.txt", oldText: "old", newText: "새" }),
      call("exec", { command: "cat a.txt" }),
      { text: ["다 ", "됐어요"] },
    );
    const context = { type: "resource", resource: { uri: `file://${cwd}/b.txt`, text: "Unsaved words" } };
    expect(await prompt(text("Fix it"), context)).toEqual({ stopReason: "end_turn" });
    expect(JSON.stringify(home.model.requests[0])).toContain("Unsaved words");
    expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("새\n");
    expect(of("tool_call")[0].content).toEqual([
      { type: "diff", path: join(cwd, "a.txt"), oldText: "old", newText: "새" },
    ]);
    expect(asked).toMatchObject([
      { sessionId, toolCall: { toolCallId: of("tool_call")[1].toolCallId, kind: "execute" } },
    ]);
    expect(of("tool_call_update").at(-1)).toMatchObject({
      status: "completed",
      content: [{ content: text(expect.stringContaining("새")) }],
    });
    expect(said()).toMatch(/^다 됐어요\n\n> .*a\.txt/);
    expect(of("available_commands_update")[0].availableCommands.map(({ name }) => name)).toContain("status");
    await prompt(text("/status"));
    expect(said()).toContain("mock/m1");

    home.steps.push({ text: "Slowly", hang: true });
    const slow = prompt(text("Think"));
    await expect.poll(said, { timeout: 20_000 }).toContain("Slowly");
    await agent.notify("session/cancel", { sessionId });
    expect(await slow).toEqual({ stopReason: "cancelled" });
    await agent.request("session/prompt", { sessionId: second.sessionId, prompt: [text("Hi")] });
    expect(said()).toContain("works in its own workspace");
    child.stdin.end();
    await expect.poll(() => child.exitCode, { timeout: 20_000 }).toBe(0);

    const later = await editor(home);
    expect((await later.agent.request("session/list", { cwd })).sessions).toMatchObject([{ sessionId, cwd }]);
    expect((await later.agent.request("session/list", {})).sessions[1]).toMatchObject({ sessionId, cwd });
    await later.agent.request("session/load", { sessionId, cwd, mcpServers: [] });
    expect(later.said()).toContain("다 됐어요");
    expect(later.of("user_message_chunk")[0].content.text).toContain("Fix it");
    await expect(
      later.agent.request("session/load", { sessionId: "none", cwd, mcpServers: [] }),
    ).rejects.toThrow(/none/);
  });

  it("lets the official MCP client read, and with flags ask, approve and message", async () => {
    const [api, other] = [await botApi(), await site()];
    onTestFinished(() => api.close());
    api.open(11);
    const home = await scriptedHome({
      security: { containment: "on" },
      tools: { web: { fetch: { allowPrivateHosts: [other.host] } } },
      channels: { telegram: { botToken: TOKEN, apiRoot: api.url, allowFrom: [11] } },
    });
    home.write(`${WORKSPACE}/memory/2026-01-01.md`, "보리차를 좋아한다.");
    if (mode === "with") await home.gateway();
    await home.turn("Remember the lighthouse");
    const reader = await caller(home);
    expect(reader.names).toEqual(["memory_search", "sessions_list", "sessions_history"]);
    expect(await reader.use("memory_search", { query: "보리차" })).toContain("좋아한다");
    const [{ sessionKey }] = JSON.parse(await reader.use("sessions_list", { search: "lighthouse" }));
    expect(await reader.use("sessions_history", { sessionKey })).toContain("Remember the lighthouse");
    expect(await reader.use("sessions_history", { sessionKey: "agent:other:main" })).toContain(
      "Only the sessions",
    );

    const fetchIt = call("web_fetch", { url: `${other.url}/?q=1` });
    home.steps.push(fetchIt, "Refused.", fetchIt, "Fetched.");
    expect(await (await caller(home, "--allow-ask")).use("ask", { message: "/new" })).toBe("Refused.");
    expect(other.heard).toEqual([]);
    const trusted = await caller(home, "--allow-ask", "--allow-approve", "--allow-message");
    expect(await trusted.use("ask", { message: "Fetch" })).toBe("Fetched.");
    expect(trusted.asked).toEqual([expect.stringContaining("the words of another agent (other)")]);
    expect(other.heard).toEqual(["/?q=1"]);
    await trusted.use("message_owner", { message: "Built.\nMEDIA:SOUL.md" });
    await expect
      .poll(() => api.texts(11), { timeout: 20_000 })
      .toEqual([expect.stringMatching(/another agent \(other\)[\s\S]*MEDIA:SOUL.md/)]);
  });
});
