// Each folder in fixtures/ was written by a release, with record-release.js, and is never changed.
// When this fails, the code has broken a stored format: mend the code.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { botApi } from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { connectDevice } from "./support/device.js";
import { modelServer } from "./support/model-server.js";
import { usePostgres } from "./support/postgres.js";
import { newHome, textOf, WORKSPACE } from "./support/setup.js";
import { TOKEN, until } from "./support/telegram.js";
import { said } from "./support/upstream.js";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const SET_CLOCK = fileURLToPath(new URL("support/set-clock.cjs", import.meta.url));

const db = usePostgres("the tests of released databases");
const RELEASES = readdirSync(FIXTURES);
const having = (name) => RELEASES.filter((release) => existsSync(join(FIXTURES, release, name)));
const textIn = (folder, name) => readFileSync(join(folder, name), "utf8").trim();

/** Answers the turns that a release left unfinished so that each shows where it ends up. */
function answer({ messages }) {
  const hasAsked = (words) => messages.some((one) => one.role === "user" && textOf(one).includes(words));
  if (hasAsked("파일을 세어 줘")) return "일곱 개";
  return hasAsked("일곱 개") ? "일곱 개래요" : "다시 만났네요";
}

async function opened(folder, env) {
  const [api, model] = [await botApi(), await modelServer(answer)];
  onTestFinished(() => void [api.close(), model.close()]);
  const home = newHome(undefined, {
    MODEL_URL: model.baseUrl,
    MODEL_KEY: "test-key",
    GATEWAY_TOKEN: "test-token",
    BOT_TOKEN: TOKEN,
    BOT_URL: api.url,
    CLOCK: textIn(folder, "written-at"),
    NODE_OPTIONS: `--require ${JSON.stringify(SET_CLOCK)}`,
    ...env,
  });
  cpSync(join(folder, "state"), home.path(), { recursive: true });
  // Git does not keep the modes that the release gave its files, and undo would take that for an edit.
  for (const name of home.files()) chmodSync(home.path(name), 0o600);
  for (const chat of [11, 22, -100]) api.open(chat);
  api.skipUpdates(100);
  return { api, model, home, gateway: await home.gateway() };
}

/** Gateways go by their database's clock. Functions that come first in its search path stand in for that. */
async function setDatabaseClock(url, time) {
  const shifted = (name) => `create function public.${name}() returns timestamptz language sql as
    $$ select pg_catalog.${name}() - interval '${Date.now() - Date.parse(time)} milliseconds' $$;`;
  const first = `alter database ${new URL(url).pathname.slice(1)} set search_path = public, pg_catalog`;
  await db.server.sql(url, shifted("now") + shifted("clock_timestamp") + first);
}

/** Devices, guests and unfinished work, which the first release's fixture does not have. */
async function expectGuestsAndOpenWork({ api, home, gateway }, folder) {
  await until(() => expect([api.texts(22), api.texts(-100)]).toEqual([["다시 만났네요"], ["일곱 개래요"]]));
  expect(await home.json("pairing", "list")).toMatchObject({
    requests: [{ id: "33" }],
    paired: [
      { id: "11", role: "owner" },
      { id: "22", role: "guest" },
    ],
  });
  expect(await home.json("devices", "list")).toMatchObject({
    pending: [{ name: "tablet" }],
    paired: [{ name: "phone" }],
  });
  const { payload } = await connectDevice(gateway, "phone", textIn(folder, "device-token"));
  expect(payload.auth.scopes).toEqual(["operator.read"]);
}

async function expectAllStored(world, folder) {
  const { api, model, home } = world;
  await until(() => expect(api.texts(11)).toEqual(["아직 못 보낸 말"]));
  const hasGuests = existsSync(join(folder, "device-token"));
  if (hasGuests) await expectGuestsAndOpenWork(world, folder);

  const { jobs } = await home.json("cron", "list", "--all");
  expect(jobs.map(({ name, enabled }) => [name, enabled]).sort()).toEqual([
    ["브리핑 imported", false],
    ["주간 정리", true],
  ]);
  const expected = {
    "sessions verify": { ok: true, checked: hasGuests ? 5 : 2 },
    usage: { total: hasGuests ? { input: 150, output: 30 } : { requests: 10, input: 100, output: 20 } },
    "pin list": { pins: [{ text: "푸시하기 전에 물어봐" }] },
    "approvals get": { allowlist: [{ pattern: "/usr/bin/git" }] },
    "migrate --dry-run": { jobs: 0 },
    [`cron runs --id ${jobs.find(({ enabled }) => enabled).id}`]: { entries: [{ summary: "정리했어요" }] },
  };
  for (const [command, result] of Object.entries(expected))
    expect(await home.json(...command.split(" ")), command).toMatchObject(result);

  expect(home.read(`${WORKSPACE}/note.md`)).toBe("우유 사기\n");
  expect(await home.json("undo")).toMatchObject({ conflicts: [] });
  const [{ id }] = (await home.json("rehearse", "list")).rehearsals;
  await home.json("rehearse", "apply", id);
  expect([home.exists(`${WORKSPACE}/note.md`), home.read(`${WORKSPACE}/plan.md`)]).toEqual([false, "계획\n"]);

  // The sender is still paired as the owner, whose chat is the main session.
  api.say(11, "또 왔어");
  await until(() => expect(api.texts(11)).toContain("다시 만났네요"));
  const request = model.requests.at(-1);
  expect(said(request).join("\n")).toMatch(/인사를 나눴다.*적었어요.*천만에요.*텔레그램에서 보냄.*또 왔어/s);
  expect(textOf(request.messages[0])).toMatch(/(?=.*Greets people)(?=.*푸시하기 전에)/s);
}

it.each(RELEASES)("opens all that release %s stored", async (release) => {
  const folder = join(FIXTURES, release);
  const world = await opened(folder);
  await expectAllStored(world, folder);
  const { json } = world.home;
  expect(await json("sessions", "archives")).toMatchObject({ archives: [{ reason: "deleted" }] });
  expect(await json("backup", "verify", join(folder, "backup.tar.gz"))).toMatchObject({ ok: true });
});

it.skipIf(db.skipped).each(having("postgres"))(
  "opens the database that release %s stored",
  async (release) => {
    const folder = join(FIXTURES, release, "postgres");
    const { url } = await db.storage();
    await db.server.restore(url, textIn(folder, "dump.sql"));
    await setDatabaseClock(url, textIn(folder, "written-at"));
    await expectAllStored(await opened(folder, { DATABASE_URL: url }), folder);
  },
);
