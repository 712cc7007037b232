// Usage: node tooling/e2e/src/support/write-state-fixture.js <release>, after a build.
// Has the CLI write a small state directory with every stored format in it. stored-state.test.ts opens them all.
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createViteServer } from "vitest/node";
import { cronJob, writeFiles } from "../../../../packages/migrate/src/upstream.fixture.js";
import { emptyHome } from "./home.js";
import { call, modelServer, script } from "./model-server.js";

const [release = ""] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const target = here(`../../fixtures/${release}`);
if (!release || existsSync(target))
  throw new Error("Name a release that has no fixture yet. Old ones never change.");

const vite = await createViteServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false },
});
const { botApi, TOKEN } = await vite.ssrLoadModule(
  here("../../../../packages/channels/src/telegram/bot-api.fixture.ts"),
);
const [api, model] = [await botApi(), await modelServer()];
const { models, agents } = model.config(
  { cost: { input: 1, output: 2 } },
  { compaction: { keepRecentTokens: 60, memoryFlush: { enabled: false } }, skills: ["greeting"] },
);
Object.assign(models.providers.mock, { baseUrl: "${MODEL_URL}", apiKey: "${MODEL_KEY}" });
const home = emptyHome(
  {
    models,
    agents,
    gateway: { auth: { token: "${GATEWAY_TOKEN}" } },
    channels: { telegram: { botToken: "${BOT_TOKEN}", apiRoot: "${BOT_URL}" } },
  },
  {
    MODEL_URL: model.baseUrl,
    MODEL_KEY: "test-key",
    GATEWAY_TOKEN: "test-token",
    BOT_TOKEN: TOKEN,
    BOT_URL: api.url,
  },
);

function say(command, text, ...answers) {
  model.answer = script(...answers);
  return home.json(...command.split(" "), "-m", text);
}

async function until(check) {
  for (let waited = 0; !check(); waited += 20) {
    if (waited > 20_000) throw new Error(`Timed out: ${check}`);
    await sleep(20);
  }
}

try {
  writeFiles(home.dir, {
    "greeting/SKILL.md": "---\nname: greeting\ndescription: Greets people.\n---\nSay hello.\n",
  });
  await home.json("skills", "install", "./greeting");
  await say("agent", "안녕하세요", `반갑습니다. ${"긴 인사. ".repeat(100)}`);
  await home.json("pin", "add", "푸시하기 전에 물어봐", "--ask", "git push");
  await say("agent", "메모해 줘", call("write", { path: "note.md", content: "우유 사기\n" }), "적었어요");
  await say("agent", "/compact", "인사를 나눴다");
  await say("agent", "고마워", "천만에요");
  await say("rehearse", "계획을 써 줘", call("write", { path: "plan.md", content: "계획\n" }), "썼어요");
  await say("agent --session-key old", "지울 대화", "알겠어요");
  await home.json("sessions", "delete", "old");
  await home.json("approvals", "allowlist", "add", "/usr/bin/git");

  home.write("cron/jobs.json", { version: 1, jobs: [cronJob("imported")] });
  await home.json("migrate");
  const job = await home.json(
    "cron",
    "add",
    "--name",
    "주간 정리",
    "--every",
    "7d",
    "--no-deliver",
    "-m",
    "정리해 줘",
  );
  model.answer = script("정리했어요");
  await home.json("cron", "run", job.id, "--wait");

  const gateway = await home.gateway();
  api.say(11, "/start");
  await until(() => api.in(11).length === 1);
  await home.json("pairing", "approve", "telegram", /approve telegram (\w+)/.exec(api.texts(11)[0])[1]);
  api.say(11, "텔레그램에서 보냄");
  await until(() => api.texts(11).includes("ok"));
  await gateway.stop();
  api.failNext("sendMessage", 429, { retry_after: 60 });
  await home.run(
    "message",
    "send",
    "--channel",
    "telegram",
    "--target",
    "11",
    "--message",
    "아직 못 보낸 말",
  );

  await home.json("backup", "create", join(target, "backup.tar.gz"));
  cpSync(home.path(), join(target, "state"), { recursive: true });
  for (const name of ["cache", "logs", "agents/default/cache"])
    rmSync(join(target, "state", name), { recursive: true, force: true });
  writeFileSync(join(target, "written-at"), `${new Date().toISOString()}\n`);
} finally {
  api.close();
  model.close();
  await Promise.all([vite.close(), home.remove()]);
}
