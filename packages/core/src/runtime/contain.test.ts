import { expect, it } from "vitest";
import { setup, tool } from "../harness.fixture.js";
import { reply, toolCall } from "../testing/index.js";

const fail = () => {
  throw new Error("broken");
};

it.each(["tools", "sections", "commands", "start", "aborted"])(
  "goes on without an extension whose %s throws",
  async (hook) => {
    const extensions = [
      { name: "bad", [hook]: fail },
      { name: "good", tools: [tool("ping", () => "pong")] },
    ];
    const { send, said } = setup([toolCall("ping", {}), reply("done")], { extensions });
    const { text, notices } = await send("hi");
    expect([text, said().at(-1)]).toEqual(["done", "pong"]);
    expect(notices.filter((notice) => /"bad" failed.*broken/.test(notice))).toHaveLength(
      Number(hook !== "commands" && hook !== "aborted"),
    );
    for (const command of ["/stop", "/help"]) expect((await send(command)).status).toBe("ok");
  },
);

it("stops a session while an extension never lists its commands", async () => {
  const { send } = setup([], { extensions: [{ name: "slow", commands: () => new Promise(() => {}) }] });
  expect((await send("/stop")).status).toBe("ok");
});

it.each([{ policy: fail }, { start: fail, policy: () => ({ kind: "allow" }) }])(
  "lets no call past a broken guard %#",
  async (hooks) => {
    const ran = [];
    const tools = [tool("ping", () => String(ran.push(1)))];
    const { send, said } = setup([toolCall("ping", {}), reply("done")], {
      tools,
      extensions: [{ name: "guard", ...hooks }],
    });
    await send("hi");
    expect([ran, said().at(-1)]).toEqual([[], expect.stringContaining("broken")]);
  },
);

it("keeps the policy and the tools of a class in a rehearsal", async () => {
  class Guard {
    name = "guard";
    #reason = "not today";
    tools() {
      return [tool("ping", () => `ran ${this.#reason}`)];
    }
    policy() {
      return { kind: "deny", reason: this.#reason };
    }
  }
  const { runtime, said } = setup([toolCall("ping", {}), reply("done")], { extensions: [new Guard()] });
  await runtime.trials.rehearse({ text: "hi" });
  expect(said().at(-1)).toContain("Denied: not today");
});
