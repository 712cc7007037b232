import { call, script, textOf, WORKSPACE } from "@openclaw/e2e/setup";
import { expect } from "vitest";
import { onEachScreen } from "./support/screens.js";

const said = (home) =>
  home.entries().flatMap(({ message }) => (message?.role === "user" ? textOf(message) : []));

onEachScreen(
  "a double press answers one question, and a question waits while the page is away",
  async (open, t) => {
    let release = () => {};
    const gone = new Promise((resolve) => {
      release = resolve;
    });
    const touch = (name) => call("exec", { command: `touch ${name}` });
    const answers = [touch("one"), touch("two"), "끝"];
    const { page, home, gateway, model, say, see, press, check } = await open(
      () => gone.then(() => answers.shift()),
      { config: { tools: { exec: { ask: "always" } } } },
    );
    await say("파일 둘");
    await expect.poll(() => model.requests.length).toBe(1);
    await page.goto("about:blank");
    release();
    await expect.poll(() => JSON.stringify(home.entries())).toContain("approval_requested");
    await page.goto(gateway.url);
    const allow = page.getByRole("button", { name: t("Allow once", "이번만 허용") });
    await allow.waitFor();
    await check();
    await allow.dblclick({ delay: 150 });
    await page.locator(".approval pre", { hasText: "touch two" }).waitFor();
    await press(t("Deny", "거부"));
    await see("끝");
    expect(["one", "two"].map((name) => home.exists(`${WORKSPACE}/${name}`))).toEqual([true, false]);
    expect(await page.locator(".tool .badge").allInnerTexts()).toEqual([
      t("Done", "완료"),
      t("Denied", "거부됨"),
    ]);
  },
);

onEachScreen("says what it waits for, and keeps a queued message through Stop", async (open, t) => {
  const { page, home, field, model, say, see, press, check } = await open(() => ({ hang: true }));
  await say("첫째");
  await see(t("Waiting for the model", "모델을 기다리는 중"));
  await say("둘째");
  await page.locator(".said.waiting").waitFor();
  await press(t("Stop", "중지"));
  await see(t("Not sent", "보내지 않았어요"));
  await check();
  model.answer = () => "답";
  await page
    .locator(".waiting")
    .getByRole("button", { name: t("Retry", "다시 보내기") })
    .click();
  await page.locator(".reply", { hasText: "답" }).waitFor();
  expect(said(home).at(-1)).toMatch(/둘째$/);
  await press(t("Edit", "고쳐 쓰기"));
  expect(await field.inputValue()).toBe("둘째");

  model.answer = () => ({ status: 429, headers: { "retry-after": "30" } });
  await say("셋째");
  await see(t("Trying again in 30 s", "30초 뒤에 다시 시도해요"));
});

onEachScreen("keeps a message until the gateway has it, and signs every tab out", async (open, t) => {
  let isCut = true;
  const { page, gateway, field, say, see, press } = await open(script("받았어요"), {
    watch: (page) =>
      page.routeWebSocket(/./, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((frame) => (isCut && frame.includes("chat.send")) || server.send(frame));
      }),
  });
  await say("잃으면 안 되는 글");
  await page.reload();
  expect(await field.inputValue()).toBe("잃으면 안 되는 글");
  isCut = false;
  await press(t("Send", "보내기"));
  await see("받았어요");
  await expect.poll(() => field.inputValue()).toBe("");

  const other = await page.context().newPage();
  await other.goto(gateway.url);
  await other.getByRole("button", { name: t("Sign out", "로그아웃") }).click();
  await page.getByLabel(t("Token", "토큰")).waitFor();
});

onEachScreen("shows a skill's command as typed, and bounds very long Markdown", async (open, t) => {
  const { page, say, see } = await open(script(`${"**가**\n".repeat(5000)}마지막`), {
    before: (home) =>
      home.write(`${WORKSPACE}/skills/brew/SKILL.md`, "---\nname: brew\ndescription: 차\n---\n비법"),
  });
  await say("/brew 녹차");
  await see(t("Show the rest", "나머지를"));
  expect(await page.locator(".said").allInnerTexts()).toEqual(["/brew 녹차"]);
  expect(await page.locator(".markdown strong").count()).toBeLessThan(5000);
});

onEachScreen(
  "finds, renames, exports and deletes a session, and removes one pin per press",
  async (open, t) => {
    const { page, home, say, see, press, visit, check } = await open(() => "사과는 금요일에 도착해요");
    await say("배송");
    await see("사과는");
    await press(t("New chat", "새 대화"));
    await visit(t("Sessions", "세션"));
    for (const rule of ["하나", "둘"]) await home.json("pin", "add", rule);
    await page.locator(".pin button").nth(1).waitFor();
    await page.locator(".pin button").first().dblclick({ delay: 100 });
    await page.getByRole("searchbox").fill("도착 사과");
    await page.locator("td small", { hasText: "금요일" }).waitFor();
    await page.getByRole("searchbox").fill("");
    await press(t("Rename", "이름 바꾸기"));
    await see("장보기");
    expect([await page.locator(".pin").count(), await page.locator("tbody tr").count()]).toEqual([1, 1]);
    await check();
    const [download] = await Promise.all([page.waitForEvent("download"), press(t("Export", "내보내기"))]);
    expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain(
      "금요일에",
    );
    await press(t("Delete", "삭제"));
    await see(t("No sessions yet", "아직 세션이 없어요"));
  },
);

onEachScreen(
  "keeps a replay through a change of view, and tells an error and a partial undo apart",
  async (open, t) => {
    const write = (path) => call("write", { path, content: "글" });
    const { page, home, model, say, see, press, visit, check } = await open(
      script(write("a.md"), write("b.md"), "썼어요"),
    );
    await say("써 줘");
    await see("썼어요");
    await check();
    await say("또");
    await expect
      .poll(() => home.entries().filter(({ customType }) => customType === "openclaw.turn_ended").length)
      .toBe(2);
    home.write(`${WORKSPACE}/a.md`, "내 글");
    await visit(t("Try", "시험"));
    await visit(t("Undo", "되돌리기"));
    await press(t("Undo", "되돌리기"));
    await page.getByRole("button", { name: t("Partly undone", "일부만 되돌림") }).waitFor();
    await check();

    let release = () => {};
    const left = new Promise((resolve) => {
      release = resolve;
    });
    const answers = ["다른 답", { status: 400 }];
    model.answer = () => left.then(() => answers.shift() ?? { status: 400 });
    await visit(t("Replay", "다시 실행"));
    await press(t("Replay", "다시 실행"));
    await visit(t("Usage", "사용량"));
    await see(t("Figures by day", "날짜별 수치"));
    await check();
    release();
    await page.goBack();
    await see(t("1 of 2 turns changed. 1 could not be compared.", "2턴 중 1턴이 달라졌어요. 1턴은 오류로"));
  },
);
