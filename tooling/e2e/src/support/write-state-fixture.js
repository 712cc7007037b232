// Run by tooling/release/src/record-release.js. Has the CLI write every stored format, once into a state directory
// and once into PostgreSQL. stored-state.test.ts opens them all.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startPostgres } from "@openclaw/test-postgres";
import { cronJob, writeFiles } from "../../../../packages/migrate/src/upstream.fixture.js";
import { connectDevice } from "./device.js";
import { emptyHome } from "./home.js";
import { loadBotApi } from "./load-bot-api.js";
import { call, modelServer, script, textOf } from "./model-server.js";
import { until } from "./wait.js";

const [release = ""] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const target = here(`../../fixtures/${release}`);
if (!release || existsSync(target))
  throw new Error("Name a release that has no fixture yet. Old ones never change.");

const { botApi, TOKEN } = await loadBotApi();
const postgres = await startPostgres({ fsync: "off" });
const [api, model] = [await botApi(), await modelServer()];
const { models, agents } = model.config(
  { cost: { input: 1, output: 2 } },
  { compaction: { keepRecentTokens: 60, memoryFlush: { enabled: false } }, skills: ["greeting"] },
);
Object.assign(models.providers.mock, { baseUrl: "${MODEL_URL}", apiKey: "${MODEL_KEY}" });
const config = {
  models,
  agents,
  gateway: { auth: { token: "${GATEWAY_TOKEN}" } },
  channels: { telegram: { botToken: "${BOT_TOKEN}", apiRoot: "${BOT_URL}" } },
};
const env = {
  MODEL_URL: model.baseUrl,
  MODEL_KEY: "test-key",
  GATEWAY_TOKEN: "test-token",
  BOT_TOKEN: TOKEN,
  BOT_URL: api.url,
};

/** Leaves one of everything that is finished. */
async function converse(home) {
  function say(command, text, ...answers) {
    model.answer = script(...answers);
    return home.json(...command.split(" "), "-m", text);
  }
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
}

/** Leaves people and devices that are let in or waiting, and work that is not finished. Gives a device's token. */
async function serve(home) {
  const gateway = await home.gateway();
  const codeOf = async (id) => {
    const before = api.in(id).length;
    api.say(id, "/start");
    await until(() => api.in(id).length > before);
    return /approve telegram (\w+)/.exec(api.texts(id).at(-1))[1];
  };
  api.sent.length = 0;
  for (const id of [11, 22]) await home.json("pairing", "approve", "telegram", await codeOf(id));
  await codeOf(33);
  api.say(11, "텔레그램에서 보냄");
  await until(() => api.texts(11).includes("ok"));

  const { requestId } = (await connectDevice(gateway, "phone", env.GATEWAY_TOKEN)).error.details;
  await home.json("devices", "approve", requestId);
  const { deviceToken } = (await connectDevice(gateway, "phone", env.GATEWAY_TOKEN)).payload.auth;
  await connectDevice(gateway, "tablet", env.GATEWAY_TOKEN);

  const spawn = call("sessions_spawn", { task: "파일을 세어 줘", label: "세기" });
  const isUnanswered = ({ messages }) => /파일을 세어 줘$|손님의 질문$/.test(textOf(messages.at(-1)));
  model.answer = (request) =>
    isUnanswered(request) ? { hang: true } : request.messages.at(-1).role === "tool" ? "맡겼어요" : spawn;
  model.requests.length = 0;
  api.say(11, "@claw_bot 맡겨 줘", { group: -100 });
  api.say(22, "손님의 질문");
  await until(() => api.texts(-100).includes("맡겼어요") && model.requests.filter(isUnanswered).length === 2);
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
  return deviceToken;
}

/** Fills a new home, and keeps it in `folder` with what a test needs in order to open it. */
async function write(folder, storage, more, finish) {
  const home = emptyHome({ ...config, storage }, { ...env, ...more });
  try {
    await converse(home);
    const deviceToken = await serve(home);
    mkdirSync(folder, { recursive: true });
    await finish(home);
    cpSync(home.path(), join(folder, "state"), { recursive: true });
    for (const name of ["cache", "logs", "agents/default/cache"])
      rmSync(join(folder, "state", name), { recursive: true, force: true });
    writeFileSync(join(folder, "written-at"), `${new Date().toISOString()}\n`);
    writeFileSync(join(folder, "device-token"), `${deviceToken}\n`);
  } finally {
    await home.remove();
  }
}

try {
  await write(target, undefined, {}, (home) => home.json("backup", "create", join(target, "backup.tar.gz")));
  const [folder, url] = [join(target, "postgres"), await postgres.database()];
  const storage = { kind: "postgres", url: "${DATABASE_URL}", leaseSeconds: 3 };
  await write(folder, storage, { DATABASE_URL: url }, async () =>
    writeFileSync(join(folder, "dump.sql"), await postgres.dump(url)),
  );
} finally {
  api.close();
  model.close();
  await postgres.remove();
}
