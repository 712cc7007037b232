import { expect, it, vi } from "vitest";
import { GROUP, setup, tool } from "../harness.fixture.js";
import { PinBoard, pins } from "../index.js";
import { memoryRecords, reply, toolCall } from "../testing/index.js";
import { bindingIn, binds } from "./binding.js";

function pinned(script = [], approver) {
  const board = new PinBoard(memoryRecords());
  const exec = vi.fn(() => "ran");
  return {
    board,
    exec,
    ...setup(script, {
      script: { otherwise: reply("ok") },
      extensions: [pins(board)],
      tools: [tool("exec", exec)],
      approver,
    }),
  };
}

it("carries a pin word for word through compactions and into new sessions, until it is removed", async () => {
  const { send, model, board } = pinned([toolCall("pin", { text: "보고서는  존댓말로 <꼭>" })]);
  await send("hello");
  await send("/pin Tabs, not spaces");
  for (const text of ["more", "/compact", "more", "/compact", "more"]) await send(text);
  expect(model.requests.at(-1).system).toContain("- 보고서는  존댓말로 <꼭>\n- Tabs, not spaces");
  await send(`/unpin ${(await board.list())[1].id}`);
  await send("/new hi");
  expect(model.requests.at(-1).system).toMatch(/존댓말로 <꼭>$/);
});

it("has the gate ask before a bound command, and only that", async () => {
  const approver = vi.fn(async () => "deny");
  const { send, exec } = pinned(
    [toolCall("exec", { command: "git status" }), toolCall("exec", { command: "cd app && git push" })],
    approver,
  );
  await send("/pin ask before `git push`");
  await send("ship it");
  expect(exec.mock.calls.map(([{ command }]) => command)).toEqual(["git status"]);
  expect(approver.mock.calls[0][0].decisions).toEqual(["allow-once", "deny"]);
});

it("enforces a private pin in a group without showing it, and lets no model loosen it", async () => {
  const { send, board, exec, model } = pinned([toolCall("exec", { command: "rm x" })]);
  await board.add("my secret rule", { binding: { on: "exec", action: "deny" } });
  await board.add("my secret rule", { binding: { on: "other", action: "ask" } });
  await send("go", { origin: GROUP });
  expect(exec).not.toHaveBeenCalled();
  expect(JSON.stringify(model.requests)).not.toContain("secret");
});

it.each([
  ["Ask me before running git push.", "git push"],
  ["Never run `rm -rf`", "rm -rf"],
  ["`git push` 하기 전에 꼭 물어봐", "git push"],
  ["git push 전에 확인받을 것", "git push"],
  ["Always use `pnpm`", undefined],
])("reads the binding of %j", (text, on) => expect(bindingIn(text)?.on).toBe(on));

it.each([
  ["/usr/bin/git -C app push origin", true],
  ["echo $(git 'pu'sh)", true],
  ["git log --grep pushed", false],
])("matches %j against git push: %s", (command, expected) => {
  expect(
    binds({ on: "git push", action: "ask" }, { name: "exec", args: { command }, effects: "outside" }),
  ).toBe(expected);
});
