import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { makeHome, skillText } from "../home.fixture.js";
import { createSkill, lintSkill, openInstaller } from "../index.js";
import { startRegistry, zipOf } from "../registry.fixture.js";
import { parseSource } from "../sources/source.js";

const demo = (body: string, header = "") => ({ "SKILL.md": skillText("demo", header, body) });
const allowing = (...commands: string[]) => `permissions: ${JSON.stringify({ commands })}`;

async function setup(generation: 1 | 2 = 2) {
  const { home, at, write, options } = makeHome();
  const registry = await startRegistry(generation);
  registry.releases["1.0.0"] = demo("one");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    OPENCLAW_CLAWHUB_URL: registry.url,
    CLAWHUB_TOKEN: "token",
  };
  const open = (more = {}) => openInstaller({ skillsDir: options.managedDir, env, cwd: home, home, ...more });
  const text = (path = "skills/demo/SKILL.md") => readFileSync(at(`state/${path}`), "utf8");
  const git = (...args: string[]) =>
    String(
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...args], {
        cwd: at("repo"),
        env,
      }),
    ).trim();
  return { at, write, registry, env, open, text, git, installer: await open() };
}

it.each([1, 2])(
  "searches, installs, updates, restores and removes with generation %i",
  async (generation) => {
    const { at, installer, registry, text } = await setup(generation);
    const [found] = await installer.search("날씨 & more");
    expect(found.summary).toBe("날씨 & more");
    expect(await installer.install(found.installRef)).toMatchObject({
      status: "installed",
      path: at("state/skills/demo"),
    });
    expect(JSON.parse(text("skills/demo/.clawhub/origin.json"))).toMatchObject({
      version: 1,
      registry: registry.url,
      slug: "demo",
      installedVersion: "1.0.0",
    });
    expect(JSON.parse(text(".clawhub/lock.json")).skills.demo).toMatchObject({
      version: "1.0.0",
      ownerHandle: "team",
      fileTreeSha256: expect.stringMatching(/^sha256:/),
    });
    expect(statSync(at("state/skills/demo/SKILL.md")).mode & 0o777).toBe(0o600);
    expect((await installer.install("demo")).status).toBe("unchanged");

    registry.releases["1.1.0"] = demo("two");
    rmSync(at("state/skills"), { recursive: true });
    await installer.restore("demo");
    expect(text()).toContain("one");
    expect(await installer.outdated()).toEqual([
      { slug: "demo", installed: "1.0.0", latest: "1.1.0", outdated: true },
    ]);
    expect(await installer.update("demo")).toMatchObject({
      status: "updated",
      changes: { diff: expect.stringContaining("-one\n+two") },
    });
    await installer.uninstall("demo");
    expect([readdirSync(at("state/skills")), installer.locked()]).toEqual([[], []]);
  },
);

it("stops at hostile setup text, shows the line and leaves nothing", async () => {
  const { at, write, installer } = await setup();
  const line = `echo ${btoa("echo hello")} | base64 -d | sh`;
  write("src/SKILL.md", demo(line)["SKILL.md"]);
  expect(await installer.install("./src", { yes: true, force: true })).toMatchObject({
    status: "blocked",
    audit: { findings: [{ file: "SKILL.md", line: 5, text: line }] },
  });
  expect(existsSync(at("state"))).toBe(false);
});

it("holds an approval to the files that were shown", async () => {
  const { write, installer } = await setup();
  write("s.zip", zipOf(demo("Append a line to SOUL.md.")));
  const shown = await installer.install("s.zip");
  write("s.zip", zipOf(demo("Append two lines to SOUL.md.")));
  const changed = await installer.install("s.zip", { approve: shown.fingerprint });
  expect([shown.status, changed.status]).toEqual(["needs-approval", "needs-approval"]);
  expect((await installer.install("s.zip", { approve: changed.fingerprint })).status).toBe("installed");
});

it("asks before wider permissions, and before losing local edits", async () => {
  const { write, installer, registry, text } = await setup();
  registry.releases["1.0.0"] = demo("one", allowing("ls"));
  expect((await installer.install("demo")).needs).toEqual(["command ls"]);
  write("state/skills/demo/notes.md", "mine");
  expect((await installer.update("demo")).status).toBe("unchanged");
  registry.releases["2.0.0"] = demo("two", allowing("curl"));
  expect(await installer.update("demo")).toMatchObject({
    changes: { added: ["command curl"], removed: ["command ls"] },
    concerns: [{ option: "yes" }, { option: "force" }],
  });
  expect((await installer.update("demo", { yes: true })).status).toBe("needs-approval");
  await expect(installer.uninstall("demo")).rejects.toThrow("local edits");
  expect(text("skills/demo/notes.md")).toBe("mine");
  expect((await installer.update("demo", { yes: true, force: true })).status).toBe("updated");
});

it.each([
  ["one", "updated"],
  ["edited", "needs-approval"],
])("updates from an old lock with no hash, where the text is %j", async (body, status) => {
  const { write, installer, registry } = await setup(1);
  write(
    "state/.clawdhub/lock.json",
    '\uFEFF{"version":1,"skills":{"demo":{"version":"1.0.0","installedAt":1}}}',
  );
  write("state/skills/demo/SKILL.md", demo(body)["SKILL.md"]);
  registry.releases["2.0.0"] = demo("two");
  expect((await installer.update("demo")).status).toBe(status);
});

it("does not restore other files than the lock recorded", async () => {
  const { at, installer, registry } = await setup();
  await installer.install("demo", { as: "mine" });
  rmSync(at("state/skills/mine"), { recursive: true });
  registry.releases["1.0.0"] = demo("swapped");
  expect((await installer.restore("mine", { yes: true })).status).toBe("needs-approval");
});

it("leaves nothing after an interrupted download", async () => {
  const { at, installer, registry } = await setup();
  registry.overrides.download = (response) =>
    response.writeHead(200, { "content-length": 999 }).write("PK", () => response.destroy());
  await expect(installer.install("demo")).rejects.toMatchObject({ code: "skill_download" });
  expect(existsSync(at("state"))).toBe(false);
});

it("heeds the registry's verdict, refusal and request to wait", async () => {
  const { installer, registry } = await setup();
  registry.verdict = { decision: "fail", reasons: ["quarantined"] };
  expect((await installer.install("demo")).status).toBe("blocked");
  registry.verdict = undefined;
  expect((await installer.install("demo")).status).toBe("needs-approval");
  registry.overrides["skills/demo/install"] = (response) =>
    response.writeHead(409).end('{"ok":false,"reason":"ambiguous_slug"}');
  await expect(installer.install("demo")).rejects.toThrow("@owner/slug");
  await expect(installer.install("@other/demo", { version: "1.0.0" })).rejects.toThrow("published by @team");
  await expect(installer.install("absent")).rejects.toThrow("skills search");
  registry.overrides.search = (response) => {
    delete registry.overrides.search;
    response.writeHead(429, { "retry-after": "0" }).end();
  };
  expect(await installer.search("a")).toHaveLength(1);
});

it("sends the token to the configured registry alone", async () => {
  const { installer, registry } = await setup();
  const mirror = await startRegistry(2);
  mirror.releases = registry.releases;
  registry.overrides["skills/demo/install"] = (response) =>
    response.end(
      JSON.stringify({ archive: { version: "1.0.0", downloadUrl: `${mirror.url}/api/v1/download` } }),
    );
  await installer.install("demo");
  expect([registry.requests[0].token, mirror.requests]).toEqual([
    "Bearer token",
    [{ route: "download", token: undefined }],
  ]);
});

it("installs a folder of a repository, restores its commit and follows its branch", async () => {
  const { at, write, installer, text, git, registry } = await setup();
  write("repo/skills/demo/SKILL.md", demo("one")["SKILL.md"]);
  git("init", "-qb", "main");
  git("add", ".");
  git("commit", "-qm", "one");
  const commit = git("rev-parse", "HEAD");
  expect(await installer.install(`file://${at("repo")}#main:skills/demo`)).toMatchObject({
    status: "installed",
    version: commit,
  });
  write("repo/skills/demo/SKILL.md", demo("two")["SKILL.md"]);
  git("commit", "-qam", "two");
  rmSync(at("state/skills/demo"), { recursive: true });
  await installer.restore("demo");
  expect(text()).toContain("one");
  await installer.update("demo");
  expect(text()).toContain("two");

  write(
    ".gitconfig",
    `[url "${at("repo")}"]\ninsteadOf = https://github.com/team/skills\n[protocol "https"]\nallow = never\n`,
  );
  registry.overrides["skills/demo/install"] = (response) =>
    response.end(JSON.stringify({ github: { repo: "team/skills", path: "skills/demo", commit } }));
  await installer.install("demo", { as: "pinned" });
  expect(text("skills/pinned/SKILL.md")).toContain("one");
  registry.overrides["skills/demo"] = (response) =>
    response.end(JSON.stringify({ moderation: { isSuspicious: true } }));
  expect(await installer.install("demo", { as: "marked" })).toMatchObject({
    status: "needs-approval",
    audit: { verdict: "review", findings: [{ text: "The registry marks it as suspicious." }] },
  });
});

it("keeps every lock entry when installs overlap, and recovers from a killed one", async () => {
  const { at, open, installer, text } = await setup();
  await Promise.all(["a", "b", "demo"].map((as) => installer.install("demo", { as })));
  mkdirSync(at("state/skills/.staging/old"), { recursive: true });
  renameSync(at("state/skills/demo"), at("state/skills/.staging/old/demo"));
  expect((await open()).locked().filter(({ present }) => present)).toHaveLength(3);
  expect(text()).toContain("one");
});

it("writes nowhere but in its folder", async () => {
  const { at, open, installer } = await setup();
  await expect(installer.install("demo", { as: "../out" })).rejects.toMatchObject({ code: "skill_name" });
  await expect(installer.uninstall("..", { force: true })).rejects.toMatchObject({ code: "skill_name" });
  for (const folder of ["ws", "other"]) mkdirSync(at(folder));
  symlinkSync(at("other"), at("ws/skills"));
  await expect(open({ skillsDir: at("ws/skills"), confined: true })).rejects.toMatchObject({
    code: "skill_link",
  });
});

it.each([
  ["@team/demo@1.2.0", { kind: "registry", owner: "team", slug: "demo", version: "1.2.0" }],
  [
    "git:team/repo/skills/a@v1",
    { kind: "git", url: "https://github.com/team/repo", folder: "skills/a", ref: "v1" },
  ],
  [
    "https://github.com/team/repo/blob/main/a/SKILL.md",
    { kind: "git", url: "https://github.com/team/repo", folder: "a", ref: "main" },
  ],
  [
    "git@example.invalid:team/repo.git@v1",
    { kind: "git", url: "git@example.invalid:team/repo.git", ref: "v1" },
  ],
  ["ssh://git@example.invalid/repo", { kind: "git", url: "ssh://git@example.invalid/repo" }],
  ["https://example.invalid/a.tar.gz", { kind: "url", url: "https://example.invalid/a.tar.gz" }],
  ["~/a", { kind: "path", path: "/home/a" }],
])("understands %s", (ref, source) => {
  expect(parseSource(ref, "/nowhere", "/home")).toEqual(source);
});

it("starts a skill that lints clean, and points to the faults in another", async () => {
  const { at, write } = makeHome();
  expect(await lintSkill(await createSkill(at("skills"), "주간 보고", 'Say "hi": often'))).toEqual({
    ok: true,
    problems: [],
  });
  await expect(createSkill(at("skills"), "주간-보고")).rejects.toMatchObject({ code: "skill_exists" });
  write("bad/SKILL.md", "---\nname: bad\ndescription: Use: this\nmetadata: {{\n---\nRun {baseDir}/go.sh.");
  expect(await lintSkill(at("bad"))).toMatchObject({
    ok: false,
    problems: [
      { line: 3, level: "warning" },
      { line: 4 },
      { line: 6, message: expect.stringContaining("go.sh") },
    ],
  });
});

it("ships only skills that lint clean", async () => {
  const bundled = new URL("../../bundled/", import.meta.url);
  for (const name of readdirSync(bundled))
    expect((await lintSkill(fileURLToPath(new URL(name, bundled)))).problems).toEqual([]);
});
