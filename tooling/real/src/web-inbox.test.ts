import { call, script, WORKSPACE } from "@openclaw/e2e/setup";
import { expect, onTestFinished } from "vitest";
import { botApi, TOKEN } from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { inBrowser, openPage } from "./support/browser.js";
import { onEachScreen } from "./support/screens.js";

onEachScreen("adds a bot, pairs its owner from the inbox, and shuts them out again", async (open, t) => {
  const api = await botApi();
  onTestFinished(() => api.close());
  const { page, home, see, press, visit, check } = await open(script(), {
    config: { channels: { telegram: { apiRoot: api.url } } },
  });
  await visit(t("Settings", "설정"));
  await visit(t("Chat apps", "채팅 앱"));
  await page.locator("[name=botToken]").fill(TOKEN);
  await press(t("Connect", "연결"));
  await see(t("Now write to the bot", "이제 봇에게"));
  expect(await page.locator("[name=botToken]").inputValue()).toBe("");
  api.say(11, "안녕");
  await expect.poll(() => api.in(11).length, { timeout: 20_000 }).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await visit(t("Inbox", "알림함"));
  await see(/approve telegram (\w+)/.exec(api.in(11)[0].text)[1]);
  await check();
  await press(t("This is me", "본인이에요"));
  await see(t("Nothing is waiting for you", "확인할 일이 없어요"));
  expect((await home.json("pairing", "list", "telegram")).paired).toMatchObject([
    { id: "11", role: "owner" },
  ]);

  await page.goBack();
  await press(t("Remove", "연결 끊기"));
  await expect
    .poll(async () => (await home.json("pairing", "list", "telegram")).paired, { timeout: 20_000 })
    .toEqual([]);
});

onEachScreen("points to waiting rehearsals, and applies one for each press", async (open, t) => {
  const write = (path) => call("write", { path, content: "글" });
  const { page, home, visit, see, check } = await open(script(write("a.md"), "하나", write("b.md"), "둘"));
  for (const message of ["첫째", "둘째"]) await home.json("rehearse", "-m", message);
  await visit(t("Inbox", "알림함"));
  await visit(t("Rehearsals to apply or discard: 2", "적용하거나 버릴 리허설: 2"));
  const apply = page.getByRole("button", { name: t("Apply", "적용"), exact: true });
  await apply.nth(1).waitFor();
  await check();
  await apply.first().dblclick({ delay: 150 });
  await see(t("Applied: b.md", "적용했어요: b.md"));
  await expect.poll(() => apply.count()).toBe(1);
  expect(home.exists(`${WORKSPACE}/a.md`)).toBe(false);
});

inBrowser("shows a job's failure as a browser notification while the user is elsewhere", async () => {
  const { page, home, visit, press, see } = await openPage(() => ({ status: 401 }), {
    browser: { permissions: ["notifications"] },
  });
  await visit("Inbox");
  await press("Notify me");
  await see("Stop notifications");
  await page.evaluate(() => Object.assign(document, { hasFocus: () => false }) && undefined);
  const { id } = await home.json("cron", "add", "--name", "news", "--every", "1d", "-m", "Report");
  await home.run("cron", "run", id);
  await see('The job "news" failed');
  const titles = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  await expect.poll(titles, { timeout: 20_000 }).toEqual(["news"]);
});
