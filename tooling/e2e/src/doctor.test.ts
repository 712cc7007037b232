import { chmodSync, readFileSync, statSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { modelServer } from "./support/model-server.js";
import { newHome } from "./support/setup.js";
import { hashes, mainSession, upstreamHome, user, watchFiles } from "./support/upstream.js";

const TRANSCRIPT = "agents/main/sessions/s1.jsonl";

async function doctor(home, ...flags) {
  const { code, stdout } = await home.run("doctor", "--json", ...flags);
  const { findings, ...rest } = JSON.parse(stdout);
  const lines = findings.map(
    ({ level, area, message, advice = "" }) => `${level} ${area}: ${message} ${advice}`,
  );
  return { code, ...rest, text: lines.join("\n") };
}

it("explains each kind of fault, and mends only permissions and transcripts", async () => {
  const { home, model } = await upstreamHome(
    undefined,
    {
      ...mainSession([user("하나"), user("둘"), user("셋")]),
      "workspace/AGENTS.md": "긴 글 ".repeat(10_000),
      "workspace/USER.md.txt": "Never read.",
      "skills/broken/SKILL.md": "---\nname: broken\n",
      "skills/needy/SKILL.md":
        "---\nname: needy\ndescription: x\nmetadata: {openclaw: {requires: {bins: [no-such-bin]}}}\n---\n",
    },
    {
      browser: { attachOnly: true },
      channels: { whatsapp: { enabled: false } },
      sesion: {},
      gateway: { bind: "lan", auth: { token: "short" } },
      defaults: { sandbox: { mode: "off" } },
    },
  );
  model.close();
  const damaged = home.read(TRANSCRIPT).replace('"둘"}}', '"둘');
  home.write(TRANSCRIPT, damaged);
  chmodSync(home.path(), 0o700);
  chmodSync(home.path("openclaw.json"), 0o644);
  const unchanged = watchFiles(home.path());

  const before = await doctor(home);
  expect(before).toMatchObject({ code: 1, ok: false, fixed: [] });
  for (const finding of [
    /warning config: browser\.attachOnly is ignored\. Each agent has one browser/,
    /note config: channels\.whatsapp is ignored\. Nothing is lost/,
    /warning config: sesion is ignored.*spelling/,
    /error models: mock\/m1 is unreachable.*127\.0\.0\.1/,
    /warning workspace: \S+AGENTS\.md is truncated/,
    /warning workspace: \S+USER\.md\.txt is never read\. Rename it to \S+USER\.md\./,
    /warning skills: \S+broken\/SKILL\.md/,
    /warning skills: The skill needy is not offered.*no-such-bin/,
    /error sessions: \S+s1\.jsonl is damaged at line 3/,
    /warning permissions: \S+openclaw\.json is open to other users/,
    /warning gateway: The gateway is exposed to the network/,
    /error gateway: The gateway's token has only 5 characters/,
    /warning sandbox: Agent main/,
  ])
    expect(before.text).toMatch(finding);
  unchanged();

  const after = await doctor(home, "--fix", "--offline");
  expect(after.fixed).toEqual([
    expect.stringContaining("from 644 to 600"),
    expect.stringContaining("Mended"),
  ]);
  expect(readFileSync(/The original is (\S+)\.$/.exec(after.fixed[1])[1], "utf8")).toBe(damaged);
  expect(statSync(home.path("openclaw.json")).mode & 0o777).toBe(0o600);
  expect((await doctor(home, "--offline")).text).not.toMatch(/(sessions|permissions|models):/);
  unchanged(TRANSCRIPT);
});

it("tells a refused key from a good one without a paid request", async () => {
  const model = await modelServer();
  onTestFinished(() => model.close());
  const home = newHome(model.config());
  expect(await doctor(home)).toMatchObject({ code: 0, text: expect.not.stringContaining("models:") });
  home.write("openclaw.json", JSON.stringify(model.config()).replace("test-key", "wrong-key"));
  const { text } = await doctor(home);
  expect(text).toMatch(/error models: mock\/m1 is unreachable.*key/);
  expect(text).not.toContain("wrong-key");
  expect(model.requests).toEqual([]);
  expect(Object.keys(hashes(home.path())).filter((name) => !name.startsWith("cache"))).toEqual([
    "openclaw.json",
  ]);
});

it("reports a config that does not load, and claims nothing about what depends on it", async () => {
  expect(await doctor(newHome('{\n  cron: { enabled: "maybe" } }'), "--offline")).toMatchObject({
    code: 1,
    checked: ["switching", "config", "permissions", "sessions"],
    text: expect.stringMatching(/error config: .*line 2: cron\.enabled/),
  });
});
