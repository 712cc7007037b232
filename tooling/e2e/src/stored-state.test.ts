// Each folder in fixtures/ was written by a release, with support/write-state-fixture.js, and is never changed.
// When this fails, the code has broken a stored format: mend the code.
import { chmodSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { botApi } from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { modelServer } from "./support/model-server.js";
import { newHome, textOf, WORKSPACE } from "./support/setup.js";
import { TOKEN, until } from "./support/telegram.js";
import { said } from "./support/upstream.js";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const SET_CLOCK = fileURLToPath(new URL("support/set-clock.cjs", import.meta.url));

it.each(readdirSync(FIXTURES))("opens all that release %s stored", async (release) => {
  const [api, model] = [await botApi(), await modelServer(() => "다시 만났네요")];
  onTestFinished(() => void [api.close(), model.close()]);
  const home = newHome(undefined, {
    ...{
      MODEL_URL: model.baseUrl,
      MODEL_KEY: "test-key",
      GATEWAY_TOKEN: "test-token",
      BOT_TOKEN: TOKEN,
      BOT_URL: api.url,
    },
    CLOCK: readFileSync(join(FIXTURES, release, "written-at"), "utf8").trim(),
    NODE_OPTIONS: `--require ${JSON.stringify(SET_CLOCK)}`,
  });
  cpSync(join(FIXTURES, release, "state"), home.path(), { recursive: true });
  // Git does not keep the modes that the release gave its files, and undo would take that for an edit.
  for (const name of home.files()) chmodSync(home.path(name), 0o600);
  api.open(11);
  await home.gateway();
  await until(() => expect(api.texts(11)).toEqual(["아직 못 보낸 말"]));

  const { jobs } = await home.json("cron", "list", "--all");
  expect(jobs.map(({ name, enabled }) => [name, enabled]).sort()).toEqual([
    ["브리핑 imported", false],
    ["주간 정리", true],
  ]);
  const expected = {
    "sessions verify": { ok: true, checked: 2 },
    "sessions archives": { archives: [{ reason: "deleted" }] },
    usage: { total: { requests: 10, input: 100, output: 20 } },
    "pin list": { pins: [{ text: "푸시하기 전에 물어봐" }] },
    "approvals get": { allowlist: [{ pattern: "/usr/bin/git" }] },
    "migrate --dry-run": { jobs: 0 },
    [`cron runs --id ${jobs.find(({ enabled }) => enabled).id}`]: { entries: [{ summary: "정리했어요" }] },
  };
  for (const [command, result] of Object.entries(expected))
    expect(await home.json(...command.split(" ")), command).toMatchObject(result);
  expect(await home.json("backup", "verify", join(FIXTURES, release, "backup.tar.gz"))).toMatchObject({
    ok: true,
  });

  expect(await home.json("undo")).toMatchObject({ restored: ["note.md"], conflicts: [] });
  const [{ id }] = (await home.json("rehearse", "list")).rehearsals;
  await home.json("rehearse", "apply", id);
  expect([home.exists(`${WORKSPACE}/note.md`), home.read(`${WORKSPACE}/plan.md`)]).toEqual([false, "계획\n"]);

  // The sender is still paired as the owner, whose chat is the main session.
  api.skipUpdates(2);
  api.say(11, "또 왔어");
  await until(() => expect(api.texts(11)).toContain("다시 만났네요"));
  const [request] = model.requests;
  expect(said(request).join("\n")).toMatch(/인사를 나눴다.*적었어요.*천만에요.*텔레그램에서 보냄.*또 왔어/s);
  expect(textOf(request.messages[0])).toMatch(/(?=.*Greets people)(?=.*푸시하기 전에)/s);
});
