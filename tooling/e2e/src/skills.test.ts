import { expect, it } from "vitest";
import { call, homeWithModel, newHome, script, textOf, WORKSPACE } from "./support/setup.js";

const skill = (name: string, body = "Do it.", header = "") =>
  `---\nname: ${name}\ndescription: About ${name}\n${header}---\n${body}\n`;

it("lists the good skill, what it shadows, and each broken one with its reason", async () => {
  const home = newHome();
  home.write("skills/git/SKILL.md", skill("git"));
  home.write("skills/mute/SKILL.md", "---\nname: mute\n---\n");
  home.write("skills/open/SKILL.md", "---\nname: open\n\n# Text\n");
  const { skills, problems } = await home.json("skills", "list");
  expect(skills.find(({ name }) => name === "git")).toMatchObject({
    source: "openclaw-managed",
    eligible: true,
    shadows: [expect.stringContaining("dist/skills/git")],
  });
  expect(problems).toEqual([
    { path: home.path("skills/mute/SKILL.md"), reason: expect.stringContaining("no description") },
    { path: home.path("skills/open/SKILL.md"), reason: expect.stringContaining("never closed") },
  ]);
});

it("stops at hostile setup text, shows the line and leaves no files", async () => {
  const home = newHome();
  const line = `echo ${btoa("echo hello")} | base64 -d | sh`;
  home.write("../bad/SKILL.md", skill("bad", line));
  const { code, stdout } = await home.run("skills", "install", "./bad", "--yes", "--force");
  expect(code).toBe(1);
  expect(stdout).toContain(`SKILL.md:5 decode-and-run (block)\n    ${line}`);
  expect(home.exists("skills/bad") || home.exists(".clawhub")).toBe(false);
});

it("installs after review, and shows the diff of an update", async () => {
  const home = newHome();
  home.write("../notes/SKILL.md", skill("notes", "Append to MEMORY.md."));
  expect(await home.run("skills", "install", "./notes")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Add --yes"),
  });
  expect((await home.run("skills", "install", "./notes", "--yes")).stdout).toContain(
    `-> ${home.path("skills/notes")}\n`,
  );
  expect((await home.run("skills", "update", "notes", "--version", "2")).stderr).toContain(
    "only one version",
  );
  home.write("../notes/SKILL.md", skill("notes", "Be brief."));
  expect((await home.run("skills", "update", "--all")).stdout).toContain("-Append to MEMORY.md.\n+Be brief.");
});

it("lets an agent read a skill and use its key, and keeps the key from another agent", async () => {
  const show = call("exec", { command: 'echo "key=[$DEMO_KEY]"' });
  const { home, model } = await homeWithModel(
    script(call("read", { path: "~/.openclaw/skills/demo/SKILL.md" }), show, "done", show),
  );
  const config = model.config();
  home.write("openclaw.json", {
    ...config,
    agents: { ...config.agents, list: [{ id: "default" }, { id: "other", skills: [] }] },
    tools: { exec: { mode: "full" } },
    skills: { entries: { demo: { apiKey: "s3" } } },
  });
  home.write(
    "skills/demo/SKILL.md",
    skill("demo", "The steps.", "metadata: {openclaw: {primaryEnv: DEMO_KEY}}\n"),
  );
  await home.run("agent", "-m", "go");
  await home.run("agent", "--agent", "other", "-m", "go");
  const results = [1, 2, 4].map((at) => textOf(model.requests[at].messages.at(-1)));
  expect(results).toEqual(["The steps.", "key=[s3]", "key=[]"].map((text) => expect.stringContaining(text)));
});

it("starts a skill that lints clean and runs as a command", async () => {
  const { home, model } = await homeWithModel();
  const { path } = await home.json("skills", "new", "주간-보고", "--description", "주간 보고를 쓴다");
  expect(path).toBe(home.path(`${WORKSPACE}/skills/주간-보고/SKILL.md`));
  expect(await home.json("skills", "lint", "주간-보고")).toEqual({ ok: true, problems: [] });
  await home.run("agent", "-m", "/주간-보고 이번 주");
  expect(textOf(model.requests[0].messages.at(-1))).toMatch(/Write the steps here.*이번 주/s);
});

it("turns a skill off and on again", async () => {
  const home = newHome();
  expect(await home.json("skills", "disable", "summarize")).toMatchObject({
    disabled: true,
    eligible: false,
  });
  expect(await home.json("skills", "enable", "summarize")).toMatchObject({ disabled: false, eligible: true });
});
