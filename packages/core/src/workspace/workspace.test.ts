import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GROUP, GUEST, setup } from "../harness.fixture.js";
import { ModelError, OWNER, WORKSPACE_FILES, workspace } from "../index.js";
import { memoryWorkspace, reply, scriptedModel } from "../testing/index.js";
import { fit } from "./fit.js";

function agentWith(files, options = {}, script = []) {
  const extension = workspace({ files: memoryWorkspace(files), ...options });
  const world = setup(script, { script: { otherwise: reply("ok") }, extensions: [extension] });
  return Object.assign(world, { extension, system: () => world.model.requests.at(-1).system });
}

describe("the prompt", () => {
  const NAMES = [
    ...WORKSPACE_FILES,
    "MEMORY.md",
    "memory/MEMORY.md",
    "memory/2030-01-09.md",
    "memory/2030-01-10.md",
  ];
  const everything = () =>
    Object.fromEntries([...NAMES, "memory/2030-01-08.md"].toReversed().map((name) => [name, `<${name}>`]));
  const namesIn = (system) => [...system.matchAll(/<(.+?)>/g)].map(([, name]) => name);

  it("has the six files in order, then the owner's memory and latest notes", async () => {
    const { send, system } = agentWith(everything());
    await send("hi");
    expect(namesIn(system())).toEqual(NAMES);
  });

  it.each([GROUP, GUEST, { ...OWNER, source: "schedule" }, { ...OWNER, source: "subagent" }])(
    "has no memory or first run for %j",
    async (origin) => {
      const { send, system } = agentWith(everything());
      await send("hi", { origin });
      expect(namesIn(system())).toEqual(WORKSPACE_FILES.slice(0, 5));
    },
  );

  it("keeps memory out of a group's session even when the owner writes to it privately", async () => {
    const { send, model } = agentWith({ "MEMORY.md": "secret" });
    await send("hi", { origin: GROUP });
    await send("hi");
    await send("/compact");
    await send("hi");
    expect(JSON.stringify(model.requests)).not.toContain("secret");
  });

  it("lets no guest into the owner's session, or reset it", async () => {
    const { send } = agentWith({});
    await send("hi");
    for (const text of ["hi", "/new"])
      await expect(send(text, { origin: GUEST })).rejects.toMatchObject({ code: "session_private" });
  });

  it("is byte-identical over turns minutes apart, and each request extends the last", async () => {
    const world = agentWith(everything());
    for (const text of ["one", "two", "three"]) {
      await world.send(text);
      world.clock.time += 300_000;
      world.restart();
    }
    const [first, second, third] = world.model.requests;
    expect([third.system, third.tools]).toEqual([first.system, first.tools]);
    expect(third.messages.slice(0, 3)).toEqual(second.messages);
    expect(world.said()).toEqual(["one", "ok", "two", "ok", "three"]);
  });

  it("stays frozen when files change, and the changes are appended once", async () => {
    const files = { "SOUL.md": "Be brief.", "USER.md": "Likes tea." };
    const { send, model, said, runtime } = agentWith(files);
    await send("one");
    files["SOUL.md"] = "Answer in haiku.";
    delete files["USER.md"];
    const preview = await runtime.preview({ sessionKey: "main" });
    await send("two");
    await send("three");
    expect([model.requests[2].system, preview.system]).toEqual([
      model.requests[0].system,
      model.requests[0].system,
    ]);
    expect(said()).toEqual(["one", "ok", expect.stringContaining(preview.update), "two", "ok", "three"]);
    expect(preview.update).toMatch(
      /Answer in haiku\.[\s\S]*"USER.md" of your instructions no longer applies/,
    );
  });
});

describe("an oversized file", () => {
  it("is reported to model and user, with the size of the cut, once in every session", async () => {
    const { send, system } = agentWith({ "SOUL.md": "가".repeat(23_000) });
    for (const sessionKey of ["a", "b"]) {
      expect((await send("hi", { sessionKey })).notices).toEqual([
        expect.stringMatching(/SOUL\.md.*3000 of its 23000.*bootstrapMaxChars/),
      ]);
      expect(system()).toMatch(/SOUL\.md is too long: 3000 of its 23000/);
    }
    expect((await send("again", { sessionKey: "a" })).notices).toEqual([]);
  });

  it("leaves later files out, by name, once the total is used up", async () => {
    const { runtime } = agentWith(
      { "SOUL.md": "x".repeat(500), "USER.md": "y".repeat(100) },
      { totalMaxChars: 510 },
    );
    const { files, system } = await runtime.preview();
    expect(files.find(({ name }) => name === "USER.md")).toMatchObject({
      status: "skipped",
      reason: expect.stringContaining("bootstrapTotalMaxChars"),
    });
    expect(system).toContain("## USER.md\n[Not loaded");
  });

  it("is never cut inside a character", () => {
    const characters = ["🦞", "한".normalize("NFD"), "👩‍👩‍👧", "a"];
    const check = (parts, chars) => {
      const { text, file } = fit("F", { path: "F", text: parts.join("") }, { chars, setting: "s" });
      const kept = text.replace("## F\n", "").replace(/\n\[F is too long.*\n/, "");
      expect([kept.length, kept.length <= chars]).toEqual([file.chars, true]);
      for (const { segment } of new Intl.Segmenter().segment(kept)) expect(characters).toContain(segment);
    };
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...characters), { minLength: 60, maxLength: 120 }),
        fc.integer({ min: 64, max: 200 }),
        check,
      ),
      { seed: 1 },
    );
  });
});

describe("BOOTSTRAP.md", () => {
  it("belongs to the first session that completes a turn with it, even if the file comes back", async () => {
    const files = { "BOOTSTRAP.md": "Introduce yourself." };
    const world = agentWith(files);
    await world.send("hi");
    await world.send("go on");
    expect(world.said()).toEqual(["hi", "ok", "go on"]);
    files["BOOTSTRAP.md"] = "Introduce yourself.\n";
    await world.send("/new hi");
    expect(world.system()).not.toContain("Introduce");
    expect((await world.runtime.preview()).files.at(-1)).toMatchObject({
      status: "skipped",
      reason: expect.stringContaining("already ran"),
    });

    await world.extension.rearm();
    await world.send("/new hi");
    expect(world.system()).toContain("Introduce");
  });

  it("is not used up by a failed turn, the offline model, a group or a timer", async () => {
    const world = agentWith({ "BOOTSTRAP.md": "Introduce yourself." }, {}, [new ModelError("auth", "no")]);
    await world.send("hi", { sessionKey: "failed" });
    await world.send("hi", { sessionKey: "group", origin: GROUP });
    await world.send("tick", { sessionKey: "failed", origin: { ...OWNER, source: "schedule" } });
    world.definition.model = scriptedModel([reply("fixed")], { provider: "offline" });
    await world.send("hi", { sessionKey: "offline" });
    expect((await world.runtime.preview()).system).toContain("Introduce");
  });
});
