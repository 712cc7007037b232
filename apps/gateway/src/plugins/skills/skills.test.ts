import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("makes a skill that passes its own checks", async () => {
  const { request } = await testGateway();
  await request("skills.new", { name: "brew-tea", description: "Use when the user asks how to brew tea." });
  expect((await request("skills.status")).skills.map(({ name }) => name)).toContain("brew-tea");
  expect((await request("skills.info", { name: "Brew-Tea" })).text).toContain("brew tea");
  expect(await request("skills.audit", { target: "brew-tea" })).toMatchObject({ verdict: "clean" });
  expect(await request("skills.lint", { target: "brew-tea" })).toMatchObject({ ok: true });
});

it("installs a skill from a folder, follows its changes and removes it", async () => {
  const skill = (body) => `---\nname: tea\ndescription: Makes tea.\n---\n${body}\n`;
  const { request, write, read, path } = await testGateway(
    {},
    { files: { "~/tea/SKILL.md": skill("Boil.") } },
  );
  await request("skills.install", { ref: path("~/tea"), yes: true });
  write("~/tea/SKILL.md", skill("Steep."));
  expect((await request("skills.outdated")).skills).toMatchObject([{ slug: "tea" }]);
  await request("skills.update", { slug: "tea", yes: true });
  expect(read("skills/tea/SKILL.md")).toContain("Steep.");
  await request("skills.uninstall", { slug: "tea" });
  await expect(request("skills.info", { name: "tea" })).rejects.toThrow(/No skill/);
  await expect(request("skills.search", { query: " " })).rejects.toThrow(/query/);
});
