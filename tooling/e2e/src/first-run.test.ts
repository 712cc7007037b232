import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { call, homeWithModel, newHome, script, textOf, WORKSPACE } from "./support/setup.js";

it("answers in an empty home with the labelled offline model, and lays out the state privately", async () => {
  const home = newHome();
  const { code, stdout, stderr } = await home.run("agent", "-m", "안녕하세요");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/오프라인[\s\S]*Claw[\s\S]*IDENTITY\.md, SOUL\.md[\s\S]*summarize/);
  for (const name of ["openclaw.json", "skills", `${WORKSPACE}/BOOTSTRAP.md`, `${WORKSPACE}/memory`]) {
    expect(statSync(home.path(name)).mode & 0o077, name).toBe(0);
  }
  expect(home.files().filter((name) => statSync(home.path(name)).mode & 0o077)).toEqual([]);
  expect(home.entries()[0]).toMatchObject({ type: "session", version: 3 });
  const { files } = await home.json("prompt");
  expect(files.find(({ name }) => name === "BOOTSTRAP.md").status).toBe("loaded");
});

it("runs a tool, continues the session in another process, and extends the earlier request", async () => {
  const write = { ...call("write", { path: "메모.md", content: "안녕 🦞" }), bytewise: true };
  const { home, model } = await homeWithModel(script(write, { text: "안녕 🦞", bytewise: true }));
  expect((await home.run("agent", "-m", "적어 줘")).stdout).toBe("안녕 🦞\n");
  expect(home.read(`${WORKSPACE}/메모.md`)).toBe("안녕 🦞");

  const { stdout } = await home.start(["agent", "--json"], { input: "again\n" }).done;
  expect(JSON.parse(stdout)).toMatchObject({
    status: "ok",
    result: {
      payloads: [{ text: "ok" }],
      meta: { agentMeta: { provider: "mock", model: "m1", usage: { total: 12 } } },
    },
  });
  const [first, second, third] = model.requests;
  expect(third.tools).toEqual(first.tools);
  expect(third.messages.slice(0, second.messages.length)).toEqual(second.messages);
  expect(textOf(third.messages.at(-1))).toMatch(/^\[\w{3} [\d-]+ [\d:]+ GMT\+0\] again$/);
  expect(JSON.stringify(home.entries())).not.toContain("\uFFFD");
  expect(textOf(first.messages[0]).length + JSON.stringify(first.tools).length).toBeLessThan(10_000);
});
