import { chmodSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { skillsSchema } from "../config.js";
import { makeHome, skillText } from "../home.fixture.js";
import { loadSkills } from "./report.js";

const gated = (name: string, gates: object) =>
  skillText(name, `metadata: ${JSON.stringify({ openclaw: gates })}`);
const ready = async (options) =>
  (await loadSkills(options)).skills.filter((skill) => skill.eligible).map(({ name }) => name);

it("lets the strongest source win, and names what it hides", async () => {
  const roots = [
    "ws/skills",
    "ws/.agents/skills",
    ".agents/skills",
    "state/skills",
    "agent/workshop-skills",
    "bundled",
    "extra/a/b",
  ];
  const { at, options } = makeHome(
    Object.fromEntries(roots.map((root) => [`${root}/w/SKILL.md`, skillText("weather")])),
  );
  const { skills } = await loadSkills({ ...options, config: { load: { extraDirs: ["~/extra"] } } });
  expect(skills).toMatchObject([
    { source: "openclaw-workspace", shadows: roots.slice(1).map((root) => at(`${root}/w/SKILL.md`)) },
  ]);
});

it("loads the good skill, and names each broken one with its reason", async () => {
  const { at, options } = makeHome({
    "ws/skills/good/skill.md": skillText("good"),
    "ws/skills/huge/SKILL.md": skillText("huge", "", "x".repeat(256_000)),
    "ws/skills/mute/SKILL.md": "---\nname: mute\n---\n",
    "ws/skills/none/notes.md": "",
    "ws/skills/open/SKILL.md": "---\nname: open\ndescription: Open\n\n# Text",
  });
  const { problems } = await loadSkills(options);
  expect(await ready(options)).toEqual(["good", "open"]);
  expect(Object.fromEntries(problems.map(({ path, reason }) => [path, reason]))).toEqual({
    [at("ws/skills/huge/SKILL.md")]: expect.stringContaining("256000 bytes"),
    [at("ws/skills/mute/SKILL.md")]: expect.stringContaining("no description"),
    [at("ws/skills/none")]: expect.stringContaining("no SKILL.md"),
    [at("ws/skills/open/SKILL.md")]: expect.stringContaining("never closed"),
  });
});

it("applies every gate and says how to pass it", async () => {
  const gates = {
    always: { always: true, requires: { bins: ["absent"] } },
    any: { requires: { anyBins: ["absent", "tool"] } },
    bins: { requires: { bins: ["tool", "absent"] } },
    config: { requires: { config: ["a.b", "a.c.d"] } },
    keyed: { skillKey: "k", primaryEnv: "KEY", requires: { env: ["KEY"] } },
    off: {},
    os: { always: true, os: ["plan9"] },
    unset: { primaryEnv: "KEY", requires: { env: ["KEY"] } },
  };
  const { at, write, options } = makeHome({ "bin/tool": "" });
  chmodSync(at("bin/tool"), 0o755);
  for (const [name, gate] of Object.entries(gates)) write(`state/skills/${name}/SKILL.md`, gated(name, gate));
  const entries = { k: { apiKey: "secret" }, off: { enabled: false }, unset: { apiKey: `\${UNSET}` } };
  const report = await loadSkills({
    ...options,
    env: { PATH: at("bin") },
    wholeConfig: { a: { b: 1 } },
    config: { entries },
  });
  expect(report.skills.map(({ name, eligible, advice }) => [name, eligible, advice.join()])).toEqual([
    ["always", true, ""],
    ["any", true, ""],
    ["bins", false, expect.stringContaining("PATH: absent.")],
    ["config", false, expect.stringMatching(/^a\.c\.d is not set/)],
    ["keyed", true, ""],
    ["off", false, expect.stringContaining("skills.entries.off.enabled")],
    ["os", false, expect.stringContaining("plan9")],
    ["unset", false, expect.stringContaining("skills.entries.unset.apiKey")],
  ]);
  expect(JSON.stringify(report)).not.toContain("secret");
});

it("filters by both allowlists", async () => {
  const { options } = makeHome({
    "bundled/a/SKILL.md": skillText("a"),
    "ws/skills/b/SKILL.md": skillText("b"),
  });
  expect(await ready({ ...options, config: { allowBundled: ["other"] } })).toEqual(["b"]);
  expect(await ready({ ...options, allowlist: ["A"] })).toEqual(["a"]);
  expect(await ready({ ...options, allowlist: [], config: skillsSchema.parse([]) })).toEqual([]);
});

it.each([
  ["ws", "skills", "other/skills"],
  ["ws/skills", "x", "other/skills/x"],
  ["ws/skills/x", "SKILL.md", "other/skills/x/SKILL.md"],
  ["state/skills", "x", "other/skills/x"],
])("follows the link %s/%s into another workspace only when it is listed", async (folder, name, target) => {
  const { at, options } = makeHome({ "other/skills/x/SKILL.md": skillText("x") });
  mkdirSync(at(folder), { recursive: true });
  symlinkSync(at(target), at(`${folder}/${name}`));
  const mine = { ...options, hidden: [at("other")] };
  expect(await loadSkills(mine)).toMatchObject({
    skills: [],
    problems: [{ reason: expect.stringContaining("allowSymlinkTargets") }],
  });
  expect(await ready({ ...mine, config: { load: { allowSymlinkTargets: ["~/other"] } } })).toEqual(["x"]);
});

it("sees edits through the cache, and survives a damaged one", async () => {
  const { at, write, options } = makeHome({ "ws/skills/a/SKILL.md": skillText("one") });
  const cached = { ...options, cacheDir: at("cache") };
  expect(await loadSkills(cached)).toEqual(await loadSkills(cached));
  write("ws/skills/a/SKILL.md", skillText("three"));
  expect(await ready(cached)).toEqual(["three"]);
  write(`cache/${readdirSync(at("cache"))[0]}`, "{");
  expect(await ready(cached)).toEqual(["three"]);
});
