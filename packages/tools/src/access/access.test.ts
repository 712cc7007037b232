import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GROUP, GUEST, SECRETS, setup } from "../agent.fixture.js";
import { diskFiles } from "../files/disk.js";
import { toolFilter } from "./tool-filter.js";

const ROAMING = { global: { fs: { workspaceOnly: false } } };

describe("what the file tools reach", () => {
  it.each([
    ["by default", {}, undefined],
    ["with workspaceOnly off", ROAMING, undefined],
    ["with the home as workspace", {}, (home) => ({ workspace: home })],
  ])("is never a secret %s, by path or by link", async (_, config, more) => {
    const { call, path, get } = setup(config, more);
    for (const [index, secret] of SECRETS.entries()) {
      symlinkSync(path(secret), path(`link${index}`));
      for (const target of [secret, path(secret), `link${index}`, path(secret).replace("other", "OTHER")]) {
        await expect(call("read", { path: target })).rejects.toThrow("out of reach");
        await expect(call("write", { path: target, content: "" })).rejects.toThrow("out of reach");
      }
      await expect(call("ls", { path: join(path(secret), "..") })).rejects.toThrow("out of reach");
      expect(get(secret)).toBe("SECRET");
    }
  });

  it("ends at the workspace unless every scope lifts that", async () => {
    const confined = setup();
    symlinkSync(confined.path("~/not-yet"), confined.path("dangling"));
    await expect(confined.call("write", { path: "dangling", content: "" })).rejects.toThrow(
      "sandbox.writable",
    );
    await expect(confined.call("read", { path: "../workspace2/a" })).rejects.toThrow("out of reach");
    const narrowed = setup({ ...ROAMING, agent: { fs: { workspaceOnly: true } } });
    await expect(narrowed.call("write", { path: "~/a", content: "" })).rejects.toThrow(
      "outside the workspace",
    );

    const { call, get } = setup(ROAMING);
    await call("write", { path: "~/a", content: "free" });
    expect(get("~/a")).toBe("free");
    await expect(call("read", { path: "/proc/self/environ" })).rejects.toThrow("out of reach");
  });

  it("includes skills, to read only, but no secret that poses as one", async () => {
    const folders = [];
    const { call, path } = setup({}, () => ({ skills: async () => ({ folders, env: {} }) }));
    symlinkSync(path("~/.openclaw/agents/second/workspace"), path("posing"));
    folders.push(path("~/.openclaw/skills/weather"), path("posing"), path("~/.openclaw"));
    const skill = "~/.openclaw/skills/weather/SKILL.md";
    expect(await call("read", { path: skill })).toBe("forecast");
    await expect(call("write", { path: skill, content: "" })).rejects.toThrow("read-only");
    for (const secret of SECRETS)
      await expect(call("read", { path: secret })).rejects.toThrow("out of reach");
  });

  it("leaves out the memory in a group", async () => {
    const { call, put, path } = setup();
    for (const name of ["Memory.md", "memory/2026-01-01.md", "memory-game.md"]) put(name, "text");
    symlinkSync("memory", path("notes"));
    for (const name of ["Memory.md", "memory/2026-01-01.md", "notes/2026-01-01.md"]) {
      expect(await call("read", { path: name })).toBe("text");
      await expect(call("read", { path: name }, GROUP)).rejects.toThrow("out of reach");
    }
    await expect(call("write", { path: "MEMORY.md", content: "" }, GROUP)).rejects.toThrow("out of reach");
    expect(await call("read", { path: "memory-game.md" }, GROUP)).toBe("text");
  });

  it("does not follow a link that appears after the check", async () => {
    const { path } = setup();
    symlinkSync(path("~/work/other"), path("swapped"));
    await expect(diskFiles.read(path("swapped/MEMORY.md"))).rejects.toThrow("changed while");
    await expect(diskFiles.write(path("swapped/new/a"), Buffer.from(""))).rejects.toThrow("changed while");
    expect(readdirSync(path("~/work/other"))).toEqual(["MEMORY.md"]);
  });

  it("names a loop of links", async () => {
    const { call, path } = setup();
    symlinkSync("loop", path("loop"));
    await expect(call("read", { path: "loop" })).rejects.toThrow("loop of symbolic links");
  });

  it("honours a read-only workspace", async () => {
    const { call, path } = setup({ sandbox: { mode: "all", workspaceAccess: "ro" } });
    await expect(call("write", { path: "a", content: "" })).rejects.toThrow("read-only");
    expect(existsSync(path("a"))).toBe(false);
  });
});

describe("which tools are on offer", () => {
  const ALL = [
    "read",
    "exec",
    "process",
    "web_fetch",
    "memory_save",
    "message",
    "session_status",
    "cron",
    "a__b",
  ];
  const but = (...names) => ALL.filter((name) => !names.includes(name));

  it.each([
    [undefined, undefined, ALL],
    [{ profile: "coding" }, undefined, but("message")],
    [{ profile: "minimal", alsoAllow: ["group:fs"] }, undefined, ["read", "session_status"]],
    [{ profile: "coding" }, { profile: "messaging" }, ["message", "session_status", "a__b"]],
    [{ profile: "coding" }, { alsoAllow: ["message"] }, ALL],
    [{ allow: ["group:runtime", "READ"] }, { allow: ["bash", "cron"] }, ["exec"]],
    [
      { deny: ["web_*", "bundle-mcp"] },
      { allow: ["*"], deny: ["automations"] },
      but("web_fetch", "a__b", "cron"),
    ],
    [{ deny: ["exec"] }, { alsoAllow: ["exec"] }, but("exec")],
    [{ byProvider: { openai: { deny: ["group:runtime"] } } }, undefined, but("exec", "process")],
    [{ allow: ["group:nonsense"] }, undefined, []],
  ])("follows %j and %j", (global, agent, expected) => {
    expect(ALL.filter(toolFilter(global, agent))).toEqual(expected);
  });

  it("applies the sandbox's list only where the config asks for a sandbox", () => {
    const global = { sandbox: { tools: { allow: ["cron"] } } };
    expect(ALL.filter(toolFilter(global))).toEqual(ALL);
    expect(ALL.filter(toolFilter(global, undefined, { mode: "all" }))).toEqual(["cron"]);
  });

  it("gives a guest nothing, even if the model calls it anyway", async () => {
    const { offered, verdict } = setup();
    expect(await offered(GUEST)).toEqual([]);
    expect(await verdict("read", { path: "a" }, GUEST)).toMatchObject({ kind: "deny" });
    expect(await verdict("read", { path: "a" })).toEqual({ kind: "allow" });
  });

  it("narrows a sub-agent's tools, whichever extension offers them", async () => {
    const { verdict } = setup({ global: { subagents: { tools: { deny: ["cron"] } } } });
    const origin = { source: "subagent", sender: "owner", chat: "direct" };
    expect((await verdict("cron", {}, { origin })).kind).toBe("deny");
    expect((await verdict("cron", {})).kind).toBe("allow");
  });

  it("costs a fresh install under 3,600 characters", async () => {
    const tools = await setup().offered();
    const specs = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
    expect(tools.map((tool) => tool.name).join(" ")).toBe(
      "read write edit ls apply_patch exec process web_fetch",
    );
    expect(JSON.stringify(specs).length).toBeLessThan(3600);
  });
});
