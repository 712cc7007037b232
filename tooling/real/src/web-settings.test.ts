import { script, WORKSPACE } from "@openclaw/e2e/setup";
import { expect } from "vitest";
import { inBrowser, openPage } from "./support/browser.js";
import { onEachScreen } from "./support/screens.js";

onEachScreen("connects a model from the offline reply, and explains a reached cap", async (open, t) => {
  const { page, home, model, say, see, press, visit, check } = await open(() => ({ status: 401 }), {
    before: (home) => home.write("openclaw.json", "{}"),
  });
  await say("안녕");
  await visit(t("Connect a model", "모델 연결하기"));
  await page.getByLabel(t("Provider", "제공자")).selectOption("custom");
  await page.getByLabel(t("Address", "주소")).fill(model.baseUrl);
  await page.getByLabel(t("Model name", "모델 이름")).fill("mine");
  await page.getByLabel(t("API key", "API 키")).fill("sk-secret-0123456789");
  await press(t("Test and save", "시험하고 저장"));
  await page.getByRole("alert").waitFor();
  expect(home.read("openclaw.json")).not.toContain("sk-secret");
  await check();
  model.answer = () => ({ text: "반가워요", usage: { input: 500, output: 5 } });
  await press(t("Test and save", "시험하고 저장"));
  await see(t("custom/mine answered", "custom/mine 모델이 답했어요"));

  await visit(t("All settings", "모든 설정"));
  await page.getByRole("searchbox").fill("custom apiKey");
  await page.getByPlaceholder(t("Set, and hidden", "설정됨 (숨김)")).waitFor();
  expect(await page.content()).not.toContain("sk-secret");
  await page.getByRole("searchbox").fill("cron.enabled");
  await page.getByLabel("cron.enabled").selectOption("false");
  await press(t("Save", "저장"));
  await see(t("Saved.", "저장했어요."));
  await check();
  await visit(t("Schedules", "예약"));
  await see("cron.enabled: false");

  await visit(t("Settings", "설정"));
  await visit(t("Caps", "한도"));
  await page.getByLabel(t("Tokens a day", "하루 한도 (토큰)")).fill("100");
  await press(t("Save", "저장"));
  await see(t("Saved.", "저장했어요."));
  await check();
  await visit(t("Chat", "대화"));
  await say("또 안녕");
  await page.getByRole("link", { name: t("Change the caps", "한도 바꾸기") }).waitFor();
});

onEachScreen("edits a job, keeps a paused one, and brings its whole report to the chat", async (open, t) => {
  const { page, home, see, press, visit, check } = await open(() => `${"소식 ".repeat(300)}마지막`);
  await visit(t("Schedules", "예약"));
  await home.json("cron", "add", "--name", "알림", "--at", "2099-01-01T09:00:00Z", "--message", "알려 줘");
  await press(t("Edit", "수정"));
  const form = page.locator("section form");
  await form.getByLabel(t("Time zone", "시간대")).selectOption("Asia/Seoul");
  await form.getByLabel(t("When", "시각")).fill("2098-05-05T07:30");
  await form.getByText(/2098.*7:30/).waitFor();
  await check();
  await press(t("Save", "저장"));
  await see("2098-05-05 07:30 Asia/Seoul");
  await press(t("Pause", "멈추기"));
  await press(t("Run now", "지금 실행"));
  await press(t("Runs", "실행 기록"));
  await press(t("Show all", "전체 보기"));
  await see("마지막");
  expect((await home.json("cron", "list", "--all")).jobs).toHaveLength(1);

  await expect.poll(() => page.locator(".unread[data-count='1']").count()).toBe(2);
  await visit(t("Chat", "대화"));
  await page.locator(".notice", { hasText: "마지막" }).waitFor();
  await check();
  await visit(t("Inbox", "알림함"));
  await press(t("Mark as read", "읽음"));
  await see(t("Nothing is waiting for you", "확인할 일이 없어요"));
});

onEachScreen("opens SOUL.md on a first visit, and makes and deletes a note", async (open, t) => {
  const { page, home, gateway, press, check } = await open(script(), { hash: "#/workspace" });
  await page.getByLabel(t("Token", "토큰")).fill(gateway.token);
  await press(t("Connect", "연결"));
  expect(await page.getByRole("textbox", { name: "SOUL.md" }).inputValue()).toBe(
    home.read(`${WORKSPACE}/SOUL.md`),
  );
  await press(t("New note", "새 노트"));
  await page.getByRole("textbox", { name: "memory/장보기.md" }).fill("우유");
  await press(t("Save", "저장"));
  await expect.poll(() => home.exists(`${WORKSPACE}/memory/장보기.md`)).toBe(true);
  await check();
  await press(t("Delete", "삭제"));
  await expect.poll(() => home.exists(`${WORKSPACE}/memory/장보기.md`)).toBe(false);
});

onEachScreen(
  "installs a skill after its audit, reads, disables and removes it, and grants a host",
  async (open, t) => {
    const { page, home, see, press, visit, check } = await open(script(), {
      before: (home) =>
        home.write("source/tea/SKILL.md", "---\nname: tea\ndescription: 차\n---\n물을 끓여요"),
    });
    await visit(t("Skills", "스킬"));
    await page.locator("[name=query]").fill(home.path("source/tea"));
    await press(t("Find", "찾기"));
    await press(t("Check", "검사"));
    await see(t("Nothing suspicious", "의심스러운 내용 없음"));
    expect(home.exists("skills/tea")).toBe(false);
    await press(t("Install", "설치"));
    await page.getByRole("searchbox").fill("차");
    const card = page.locator(".skill", { has: page.getByRole("heading", { name: "tea", exact: true }) });
    const use = (name) => card.getByRole("button", { name, exact: true }).click();
    await use(t("Read", "읽기"));
    await see("물을 끓여요");
    await use(t("Disable", "끄기"));
    await card.getByText(t("Disabled", "꺼짐")).waitFor();
    await check();
    await use(t("Remove", "삭제"));
    await card.waitFor({ state: "hidden" });
    expect(home.exists("skills/tea")).toBe(false);

    await visit(t("Access", "접근"));
    await page.getByLabel(t("Kind of grant", "접근 종류")).selectOption("host");
    await page.getByLabel(t("What to grant", "허용할 대상")).fill("example.com");
    await press(t("Grant", "허용"));
    await page.locator("code", { hasText: "example.com" }).waitFor();
    await check();
    await visit(t("Settings", "설정"));
    await visit(t("Chat apps", "채팅 앱"));
    await see(t("Bot token", "봇 토큰"));
    await check();
    await visit(t("Plugins", "플러그인"));
    await see(t("No plugins", "플러그인이 없어요"));
  },
);

inBrowser("can be installed on a home screen", async () => {
  const { page, field } = await openPage(script());
  await field.waitFor();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, type } of JSON.parse(data).icons)
    expect((await page.request.get(new URL(src, page.url()).href)).headers()["content-type"]).toBe(type);
});
