import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { call, testGateway, WORKSPACE } from "../../gateway.fixture.js";

const CP949 = Buffer.from("c7d1b1db", "hex");

it("refuses a write over a save that the model has not read, in a later turn and process too", async () => {
  const { say, write, read, sent, script, open } = await testGateway(
    {},
    { files: { [`${WORKSPACE}/a.md`]: "one\n" } },
  );
  await say("read it", call("read", { path: "a.md" }));
  write(`${WORKSPACE}/a.md`, "one\nmine\n");
  const overwrite = call("write", { path: "a.md", content: "theirs" });
  const remove = call("apply_patch", { input: "*** Begin Patch\n*** Delete File: a.md\n*** End Patch" });
  script(call("edit", { path: "a.md", oldText: "one", newText: "two" }), overwrite, remove);
  await open().request("agent", { message: "rewrite it", idempotencyKey: "second" }, { onAccepted() {} });
  expect(sent().filter((text) => text.includes("Read it again"))).toHaveLength(2);
  expect(read(`${WORKSPACE}/a.md`)).toBe("two\nmine\n");

  await say(
    "again",
    call("read", { path: "a.md" }),
    overwrite,
    call("write", { path: "a.md", content: "twice" }),
  );
  expect(read(`${WORKSPACE}/a.md`)).toBe("twice");
});

it("adds nothing to a note in another encoding, and finds a note under any spelling", async () => {
  const today = `${WORKSPACE}/memory/${new Date().toISOString().slice(0, 10)}.md`;
  const files = { [today]: CP949, [`${WORKSPACE}/memory/${"회의/Plan".normalize("NFD")}.md`]: "부산" };
  const { say, sent, read } = await testGateway({ defaults: { userTimezone: "UTC" } }, { files });
  await say(
    "note",
    call("memory_save", { text: "새 줄" }),
    call("memory_get", { path: "memory/회의/plan.md" }),
  );
  expect([sent().at(-3), sent().at(-1)]).toEqual([
    expect.stringContaining("not UTF-8"),
    expect.stringContaining("부산"),
  ]);
  expect(read(today)).toBe(CP949.toString());
});

it.each([Buffer.from("\uFEFFPLACE=work", "utf16le"), Buffer.concat([Buffer.from("PLACE="), CP949])])(
  "names a .env that is not UTF-8, and makes no folder from it %#",
  async (bytes) => {
    const { say, request, path } = await testGateway(
      { defaults: { workspace: "~/${PLACE}" } },
      { files: { ".env": bytes } },
    );
    expect((await request("agent.ready")).unread).toEqual([
      { path: path(".env"), message: expect.stringContaining("not UTF-8") },
    ]);
    await expect(say("hi")).rejects.toThrow("needs the variable PLACE");
    expect(existsSync(path("~/${PLACE}"))).toBe(false);
  },
);

it("follows no link to what `read` may not see, when the workspace is the home", async () => {
  const files = {
    ".env": "KEY=SECRET",
    "~/.ssh/id": "SECRET",
    "agents/other/workspace/memory/plan.md": "SECRET plan",
    "~/shared/user.md": "a linked profile",
  };
  const { say, model, path, request } = await testGateway({ defaults: { workspace: "~" } }, { files });
  mkdirSync(path("~/memory"));
  const links = {
    "MEMORY.md": ".env",
    "SOUL.md": "~/.ssh/id",
    "USER.md": "~/shared/user.md",
    "memory/plan.md": "agents/other/workspace/memory/plan.md",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(path(target), path(`~/${name}`));
  await say("hi", call("memory_search", { query: "plan" }), call("memory_get", { path: "memory/plan.md" }));
  expect(JSON.stringify(model.requests)).toContain("a linked profile");
  expect(JSON.stringify(model.requests)).not.toContain("SECRET");
  await expect(request("workspace.read", { name: "MEMORY.md" })).rejects.toThrow("private");
  await expect(request("changes.history", { path: ".openclaw/.env" })).rejects.toThrow(
    "not a file in the workspace",
  );
});

it("keeps a background command within reach after an edit to the config", async () => {
  const config = { defaults: { sandbox: { mode: "off" } }, tools: { exec: { mode: "full" } } };
  const { say, request, sent } = await testGateway(config);
  await say("start", call("exec", { command: "sleep 60", background: true }));
  await request("config.put", { path: "agents.defaults.maxSteps", raw: "9" });
  await say("list", call("process", { action: "list" }));
  expect(sent().at(-1)).toMatch(/is still running.*sleep 60/);
});
