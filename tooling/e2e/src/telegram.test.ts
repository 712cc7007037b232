import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { BIN } from "./support/home.js";
import { call, homeWithModel, newHome, script, textOf, WORKSPACE } from "./support/setup.js";
import { homeWithBot, startGateway, TOKEN, until } from "./support/telegram.js";

const [ME, FRIEND, GROUP] = [11, 22, -100];
const MINE = { allowFrom: [ME] };
const PIXELS = Buffer.from([0xff, 0xd8, 0xff, 0, 13, 10]);
const toolsOf = (request) => request.tools?.map((tool) => tool.function.name) ?? [];

it("pairs the owner and then a guest, who gets neither tools nor memory", async () => {
  const { api, home, model, nth } = await homeWithBot(script("주인님", "MEDIA:SOUL.md"));
  await home.json("setup");
  home.write(`${WORKSPACE}/memory/MEMORY.md`, "The door code is 7413.");
  const gateway = await startGateway(home);
  async function pair(id) {
    api.say(id, "/start");
    api.say(id, "hello?");
    const code = /approve telegram (\w+)/.exec((await nth(id, 1)).text)[1];
    const { role } = await home.json("pairing", "approve", "telegram", code);
    api.say(id, "안녕");
    return [role, (await nth(id, 3)).text];
  }

  expect(await pair(ME)).toEqual(["owner", "주인님"]);
  expect(await pair(FRIEND)).toEqual(["guest", expect.stringContaining("only for the owner")]);
  const [mine, theirs, ...others] = model.requests;
  expect(others).toEqual([]);
  expect(toolsOf(mine)).toEqual(expect.arrayContaining(["exec", "message"]));
  expect(JSON.stringify(mine)).toContain("7413");
  expect(toolsOf(theirs)).toEqual([]);
  expect(JSON.stringify(theirs)).not.toMatch(/7413|주인님/);
  expect(await home.json("health")).toMatchObject({
    channelOrder: ["telegram"],
    channels: { telegram: { connected: true, bot: "@claw_bot", owners: ["11"] } },
  });
  expect((await home.run("health")).stdout).toContain("telegram:default: connected as @claw_bot");
  const { code, stdout, stderr } = await gateway.stop("SIGTERM");
  expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining(TOKEN)]);
});

it("answers a mention in its topic, as the agent that is bound to the group", async () => {
  const { api, home, model, nth } = await homeWithBot(script("[[reply_to_current]] 국수"), {
    telegram: { ...MINE, groups: { [GROUP]: { systemPrompt: "Talk about lunch." } } },
    bindings: [{ agentId: "team", match: { channel: "telegram", peer: { kind: "group", id: GROUP } } }],
  });
  const { bindings } = await home.json("agents", "add", "team", "--bind", "telegram:ops");
  expect(bindings.added).toEqual(["telegram:ops"]);
  expect(JSON.parse(home.read("openclaw.json")).bindings).toHaveLength(2);
  await startGateway(home);
  api.say(ME, "not for the bot", { group: GROUP });
  api.say(FRIEND, "@claw_bot not allowed", { group: GROUP });
  api.say(ME, "@claw_bot not listed", { group: -200 });
  const asked = api.say(ME, "@Claw_bot 점심 뭐 먹지?", { group: GROUP, topic: 5 });
  expect(await nth(GROUP, 1)).toMatchObject({ text: "국수", thread: 5, replyTo: asked });
  api.say(ME, "/new@claw_bot", { group: GROUP, topic: 5 });
  expect((await nth(GROUP, 2)).text).toBe("새 세션을 시작했어요.");
  expect(model.requests).toHaveLength(1);
  expect(JSON.stringify(model.requests)).toMatch(/Talk about lunch.*User11.*점심 뭐 먹지/);
  expect(JSON.stringify(home.entries("team"))).toContain("국수");
});

it("lets a night job wait over a restart for a folder, which the owner grants in the chat", async () => {
  const write = call("write", { path: "~/Reports/night.md", content: "done" });
  const { api, home, nth } = await homeWithBot(script(write, "Filed."), { telegram: MINE });
  const { id } = await home.json("cron", "add", "--name", "night", "--every", "1d", "--message", "File it");
  const first = await startGateway(home);
  api.say(ME, "/status");
  await nth(ME, 1);
  await home.json("cron", "run", id);
  const question = await nth(ME, 2);
  expect(question.text).toMatch(/scheduled job.*Reports/s);
  // A kill before the question is recorded as sent would double it.
  await until(async () => expect((await home.json("channels", "status")).waiting).toBe(0));
  await first.stop("SIGKILL");
  await startGateway(home);
  await until(async () => (await home.json("approvals", "pending")).length === 1);
  api.press(ME, question, "Always");
  expect((await nth(ME, 3)).text).toBe("Filed.");
  expect(readFileSync(join(home.env.HOME, "Reports/night.md"), "utf8")).toBe("done");
  expect((await home.json("access", "list")).grants).toMatchObject([{ kind: "folder", mode: "write" }]);
});

it("takes photos and files, and sends only those of the workspace", async () => {
  const { api, home, model, nth } = await homeWithBot(script("A cat.\nMEDIA:cat.png\nMEDIA:link.txt"), {
    telegram: MINE,
  });
  await home.json("setup");
  home.write(`${WORKSPACE}/cat.png`, PIXELS);
  symlinkSync(home.path("openclaw.json"), home.path(`${WORKSPACE}/link.txt`));
  await startGateway(home);
  api.say(ME, "What is this?", { photo: PIXELS });
  await nth(ME, 3);
  expect(JSON.stringify(model.requests[0])).toContain(`data:image/jpeg;base64,${PIXELS.toString("base64")}`);
  expect(api.in(ME)).toMatchObject([
    { text: "A cat." },
    { photo: { bytes: PIXELS } },
    { text: "Could not attach link.txt: It is outside the workspace." },
  ]);

  api.say(ME, "", { document: { name: "../회의록.txt", bytes: Buffer.from("안건") } });
  await nth(ME, 4);
  const path = /Attached: (\S+)/.exec(textOf(model.requests[1].messages.at(-1)))[1];
  expect([dirname(path), home.read(`${WORKSPACE}/${path}`)]).toEqual(["inbound", "안건"]);
  api.say(ME, "", { document: { name: "big.zip", size: 21 * 1024 * 1024 } });
  await nth(ME, 5);
  expect(textOf(model.requests[2].messages.at(-1))).toContain("at most 20 MB");

  const forward_origin = { type: "hidden_user", sender_user_name: "Someone" };
  api.say(ME, "", { document: { name: "a.ogg", bytes: Buffer.from("sound") }, forward_origin });
  await nth(ME, 7);
  expect(api.in(ME).at(-2).text).toContain("tools.media.models");
  expect(JSON.stringify(home.entries())).toContain(
    '"from":{"sender":"owner","chatApp":true,"forwarded":true}',
  );
  expect(home.entries().find(({ customType }) => customType === "openclaw.exposed").data.cause).toContain(
    "회의록.txt",
  );
});

it("asks with buttons that only the owner can press, and that outlast a crash", async () => {
  const { api, home, nth } = await homeWithBot(
    script(call("exec", { command: "echo ran >> proof.txt" }), "Done."),
    {
      telegram: MINE,
      tools: { exec: { ask: "always" } },
    },
  );
  const first = await startGateway(home);
  api.say(ME, "@claw_bot run it", { group: GROUP });
  const question = await nth(GROUP, 1);
  expect(question.text).toContain("echo ran >> proof.txt");
  api.press(FRIEND, question, "Allow once");
  await until(() =>
    expect([api.answers, api.unacknowledged()]).toEqual([["Only the owner can answer this."], 0]),
  );
  await first.stop("SIGKILL");
  expect(home.exists(`${WORKSPACE}/proof.txt`)).toBe(false);

  api.press(ME, question, "Allow once");
  await startGateway(home);
  await until(() => expect(api.texts(GROUP).at(-1)).toBe("Done."));
  expect(home.read(`${WORKSPACE}/proof.txt`)).toBe("ran\n");
  expect(question.buttons).toBeUndefined();
});

it("streams by editing, keeps silent tokens back, and waits out a rate limit in a long reply", async () => {
  const code = Array.from({ length: 350 }, (_, n) => `if (a < b && c) run(${n});`).join("\n");
  const answer = script(
    { text: ["NO_", "REPLY"] },
    { text: "Thinking [[reply_to", hang: true },
    `\`\`\`js\n${code}\n\`\`\``,
  );
  const { api, home, model, nth } = await homeWithBot(answer, { telegram: MINE });
  const first = await startGateway(home);
  api.say(ME, "hush");
  await until(() => expect(model.requests).toHaveLength(1));
  api.say(ME, "write code");
  expect((await nth(ME, 1)).text).toBe("Thinking");
  // Until it has been renamed, a record is still a temporary file that the kill would lose.
  const owed = () => home.files("records/chat-owed").filter((name) => name.endsWith(".json"));
  await until(() => expect(owed().map(home.read).join()).toContain("draftId"));
  await first.stop("SIGKILL");

  api.failNext("sendMessage", 429, { retry_after: 1 });
  await startGateway(home);
  await until(() => expect(api.texts(ME).join("")).toBe(code));
  expect(api.sent[0].versions[0]).toBe("Thinking");
  const [, limited, retried] = api.calls.filter(({ name }) => name === "sendMessage");
  expect(retried.at - limited.at).toBeGreaterThanOrEqual(990);
  expect(api.refused).toEqual([]);
  expect(api.calls.map(({ name }) => name)).toContain("sendChatAction");
});

it("delivers the message tool, a finished background command, and the replies of a webhook and a job", async () => {
  const answer = script(
    call("message", { action: "send", message: "On it." }),
    call("exec", { command: "sleep 0.5", background: true }),
    "NO_REPLY",
    "It has finished.",
    "From the hook.",
    "From the job.",
  );
  const { api, home, model, nth } = await homeWithBot(answer, {
    telegram: MINE,
    tools: { exec: { mode: "full" } },
    hooks: { enabled: true, token: "hook-secret" },
  });
  const { url } = await startGateway(home);
  api.say(ME, "build it");
  await nth(ME, 2);
  await fetch(`${url.replace(/^ws/, "http")}/hooks/agent`, {
    method: "POST",
    headers: { authorization: "Bearer hook-secret", "content-type": "application/json" },
    body: JSON.stringify({ message: "ping", deliver: true }),
  });
  await nth(ME, 3);
  await home.json("cron", "add", "--at", "1s", "-m", "brief me");
  await nth(ME, 4);
  expect(api.texts(ME)).toEqual(["On it.", "It has finished.", "From the hook.", "From the job."]);
  api.say(ME, "tell me more");
  await nth(ME, 5);
  const heard = model.requests.at(-1).messages.map(textOf).join();
  expect(heard.match(/It has finished|From the \w+/g)).toEqual([
    "It has finished",
    "From the hook",
    "From the job",
  ]);
});

it("recalls a sent message in the terminal, keeps memory out of a group's report, and warns of privacy mode", async () => {
  const { api, home, model } = await homeWithBot(script(), {
    telegram: { ...MINE, groups: { [GROUP]: {} } },
  });
  for (const chat of [ME, GROUP]) api.open(chat);
  await home.json("message", "send", "-m", "The backup is done.");
  home.write(`${WORKSPACE}/memory/MEMORY.md`, "The door code is 7413.");
  await home.json("agent", "-m", "tell me more");
  expect(JSON.stringify(model.requests[0])).toMatch(/7413.*The backup is done.*tell me more/);
  const { id } = await home.json("cron", "add", "--every", "1d", "--to", `tg:${GROUP}`, "-m", "news");
  await home.json("cron", "run", id);
  expect(api.texts(GROUP)).toEqual(["ok"]);
  expect(JSON.stringify(model.requests[1])).not.toMatch(/7413|memory_search/);
  expect((await home.run("doctor")).stdout).toContain("/setprivacy");
});

it("adds a bot and sends from the command line with no gateway, which later takes what was left", async () => {
  const { api, model, nth } = await homeWithBot(script("From the agent."));
  const home = newHome(model.config());
  api.open(ME);
  expect((await home.run("agent", "-m", "hi", "--deliver")).stderr).toContain("channels add");
  expect(await home.json("channels", "add", "--token", TOKEN, "--api-root", api.url)).toMatchObject({
    bot: "@claw_bot",
  });
  await home.json("message", "send", "--target", "tg:11", "-m", "**백업** 완료");
  await home.json("agent", "-m", "hi", "--deliver", "--to", "11");
  expect(api.in(ME)).toMatchObject([{ html: "<b>백업</b> 완료" }, { text: "From the agent." }]);
  expect(await home.run("message", "send", "-t", "99", "-m", "x")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("chat not found"),
  });

  api.failNext("sendMessage", 429, { retry_after: 60 });
  expect((await home.json("message", "send", "-t", "11", "-m", "later")).payload.status).toBe("queued");
  await startGateway(home);
  expect((await nth(ME, 3)).text).toBe("later");
});

it("keeps a bot off whose config has a limit that is not supported", async () => {
  const { api, home } = await homeWithBot(script(), {
    telegram: { groups: { "*": { tools: { deny: ["exec"] } } } },
  });
  await startGateway(home);
  expect(await home.run("channels", "status")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('"tools" is not supported'),
  });
  expect(api.calls).toEqual([]);
});

it("loads no channel code, beyond the config schema, unless a channel is configured", async () => {
  const { outputs } = JSON.parse(readFileSync(join(dirname(BIN), "metafile-esm.json"), "utf8"));
  async function channelSourcesLoadedIn(home) {
    // V8 lists every script that it compiled.
    const gateway = await startGateway(home, { NODE_V8_COVERAGE: home.path("coverage") });
    await home.json("agent", "-m", "hi");
    await home.json("health");
    await gateway.stop("SIGTERM");
    return home
      .files("coverage")
      .flatMap((name) => JSON.parse(home.read(name)).result)
      .flatMap(({ url }) => Object.keys(outputs[`dist/${url.split("/dist/")[1]}`]?.inputs ?? {}))
      .filter((source) => /\/channels\/src\/|\/grammy\/|\/marked\//.test(source));
  }
  const [without, withBot] = await Promise.all([homeWithModel(), homeWithBot()]);
  const loaded = await Promise.all([without.home, withBot.home].map(channelSourcesLoadedIn));
  expect(loaded[0]).toEqual([expect.stringContaining("/config/index.")]);
  expect(loaded[1].join()).toContain("grammy");
});

it("asks for approval in Korean in a chat that writes it", async () => {
  const { api, home, nth } = await homeWithBot(script(call("exec", { command: "echo 1" })), {
    telegram: MINE,
    tools: { exec: { ask: "always" } },
  });
  await startGateway(home);
  api.say(ME, "실행해 줘");
  const question = await nth(ME, 1);
  expect(question.text).toMatch(/승인이 필요해요.*실행할까요\?\necho 1/s);
  api.press(ME, question, "거부");
  await until(() => expect(api.answers).toEqual(["거부했어요."]));
});
