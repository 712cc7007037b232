import { once } from "node:events";
import { createServer } from "node:http";
import { call, script, textOf, WORKSPACE } from "@openclaw/e2e/setup";
import { expect, onTestFinished } from "vitest";
import { inBrowser, openPage } from "./support/browser.js";

const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

const said = (home) =>
  home.entries().flatMap(({ message }) => (message?.role === "user" ? textOf(message) : []));

inBrowser("asks for the token, then sends a word that was being composed whole and once", async () => {
  const { page, gateway, home, field, see, press } = await openPage(script("천만에요"), {
    hash: "#token=wrong",
    browser: { locale: "ko-KR" },
  });
  await page.getByRole("alert").waitFor();
  expect(page.url()).not.toContain("token");
  await page.getByLabel("토큰").fill(gateway.token);
  await press("연결");

  await field.click();
  const input = await page.context().newCDPSession(page);
  await input.send("Input.insertText", { text: "고맙습니" });
  await input.send("Input.imeSetComposition", { text: "다", selectionStart: 1, selectionEnd: 1 });
  const enter = (code) =>
    input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: code });
  await enter(13);
  expect(await field.inputValue()).toBe("고맙습니다");
  await input.send("Input.insertText", { text: "다" });
  // As Safari reports the key that ended a composition.
  await enter(229);
  expect(await field.inputValue()).toBe("고맙습니다");
  await page.keyboard.press("Enter");

  await see("천만에요");
  expect(await field.inputValue()).toBe("");
  expect(said(home)).toEqual([expect.stringMatching(/(^|\s)고맙습니다$/)]);
});

inBrowser("keeps a reply and a draft through a reload, and the page through a restart", async () => {
  const { page, gateway, home, field, say, see, press, visit } = await openPage(
    script({ text: ["Once ", "**upon**"], hang: true }, "Back again"),
  );
  await say("A story");
  await see("Once upon");
  await field.fill("half a thought");
  await page.reload();
  await see("Once upon");
  await visit("Usage");
  await visit("Chat");
  await see("Once upon");
  expect(await page.locator(".reply").allInnerTexts()).toEqual(["Once upon"]);
  expect(await field.inputValue()).toBe("half a thought");
  await press("Stop");
  await see("Stopped");

  await gateway.stop();
  await see("Reconnecting");
  await say("Still there?");
  await page.locator(".composer").getByRole("alert").waitFor();
  expect(await field.inputValue()).toBe("Still there?");
  await home.gateway("--port", new URL(gateway.url).port);
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await press("Send");
  await see("Back again");
  expect(await page.locator(".said").allInnerTexts()).toEqual(["A story", "Still there?"]);

  await say("/help");
  await see("/compact");
  await say("/new");
  await page.getByText("A story").waitFor({ state: "hidden" });
});

inBrowser("runs a command only when it is allowed, and exchanges files", async () => {
  const touch = (name) => call("exec", { command: `touch ${name}` }, "same-id");
  const { page, home, model, say, see, press } = await openPage(
    script(touch("no"), touch("yes"), "Finished", "A dot\nMEDIA:SOUL.md\n[page](a.html)"),
    {
      config: { tools: { exec: { ask: "always" } }, model: { input: ["text", "image"] } },
    },
  );
  await say("Make files");
  await press("Deny");
  await page.locator(".approval pre", { hasText: "touch yes" }).waitFor();
  expect(await page.locator(".approval p").innerText()).not.toContain("touch yes");
  await page.reload();
  await press("Allow once");
  await see("Finished");
  expect([home.exists(`${WORKSPACE}/no`), home.exists(`${WORKSPACE}/yes`)]).toEqual([false, true]);
  expect(await page.locator(".tool .badge").allInnerTexts()).toEqual(["Denied", "Done"]);

  const attach = (name, mimeType) =>
    page.locator("[type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(PNG, "base64") });
  await attach("notes.pdf", "application/pdf");
  await see("notes.pdf");
  home.write(`${WORKSPACE}/a.html`, "<script>1</script>");
  await attach("dot.png", "image/png");
  await page.getByAltText("dot.png").waitFor();
  await say("What is this?");
  await see("A dot");
  expect(JSON.stringify(model.requests.at(-1))).toContain(PNG);
  await expect
    .poll(() =>
      page
        .locator(".said img")
        .last()
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(1);
  await page.locator(".reply a[href]", { hasText: "SOUL.md" }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".reply a[href]", { hasText: "page" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("a.html");
});

inBrowser("keeps hostile output and file names as text, even without its content policy", async () => {
  const reached = [];
  const outside = createServer((request, response) => reached.push(request.url) && response.end());
  await once(outside.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void outside.close());
  const url = `http://127.0.0.1:${outside.address().port}`;
  const html = `<img src="${url}/a" onerror="window.ran=1"><style>@import "${url}/b";</style>`;
  const note = "memory/<img src=x onerror=window.ran=1>.md";
  const reply = `${html}\n\n![chart](${url}/c) [click](javascript:window.ran=1) <iframe src="${url}/d"></iframe>\n\nThe end`;
  const { page, say, see, visit } = await openPage(script(call("read", { path: note }), reply), {
    browser: { bypassCSP: true },
    before: (home) => home.write(`${WORKSPACE}/${note}`, html),
  });
  const loaders = page.locator("main :is(img, style, iframe, script)");
  await say(html);
  await see("The end");
  await page.locator(".tool summary").click();
  expect(await page.locator(".output").innerText()).toContain(html);
  expect(
    await page.locator(".markdown a[href]").evaluateAll((links) => links.map(({ href }) => href)),
  ).toEqual(["a", "b", "c", "d"].map((path) => expect.stringContaining(`${url}/${path}`)));
  expect(await loaders.count()).toBe(0);
  await visit("Workspace");
  await page.getByLabel("Memory notes").selectOption(note);
  expect(await page.getByRole("textbox", { name: note }).inputValue()).toBe(html);
  expect(await loaders.count()).toBe(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(reached).toEqual([]);
});

inBrowser("loses neither side of a concurrent edit, and shows sessions, skills and usage", async () => {
  const soul = `${WORKSPACE}/SOUL.md`;
  const skill =
    "---\nname: brew\ndescription: Makes tea.\nmetadata: {openclaw: {requires: {bins: [no-such-kettle]}}}\n---\nBoil.";
  const { page, home, say, see, press, visit } = await openPage(
    script({ text: "회의록을 찾았어요", usage: { input: 1_000_000, output: 0 } }),
    {
      config: {
        model: { contextWindow: 2_000_000, cost: { input: 2, output: 2 } },
        defaults: { budget: { dailyUsd: 5 } },
      },
      before(home) {
        home.write(soul, "Original");
        for (const root of [`${WORKSPACE}/skills`, "skills"]) home.write(`${root}/brew/SKILL.md`, skill);
      },
    },
  );
  await say("First words");
  await see("회의록을 찾았어요");

  await visit("Workspace");
  await page.getByRole("textbox", { name: "SOUL.md" }).fill("Mine");
  home.write(soul, "Theirs");
  await press("Save");
  await see("This file changed");
  expect(home.read(soul)).toBe("Theirs");
  await page.reload();
  await press("Edit both together");
  await page.getByRole("textbox", { name: "SOUL.md" }).press("Control+s");
  await page.locator(".prompt", { hasText: "Mine" }).waitFor();
  expect(home.read(soul)).toBe("Mine\n\nTheirs");

  await visit("Sessions");
  await page.getByLabel("New pin").fill("Be brief");
  await press("Pin");
  await page.getByLabel("Unpin: Be brief").waitFor();
  await page.getByRole("searchbox").fill("nowhere");
  await see("No session matches");
  await page.getByRole("searchbox").fill("회의록".normalize("NFD"));
  await see("First words");

  await visit("Skills");
  expect(await page.locator(".skill", { hasText: "Makes tea" }).innerText()).toMatch(
    /Not eligible.*no-such-kettle.*Shadows/s,
  );

  await visit("Usage");
  await see("Daily cap $5.00");
  expect(await page.locator(".bar > *").evaluate(({ style }) => style.height)).toBe("40%");
});

inBrowser("rehearses, applies and undoes a change, and replays a turn", async () => {
  const { home, model, page, see, press, visit, say } = await openPage(({ messages }) =>
    messages.at(-1).role === "tool"
      ? "Noted."
      : call("write", { path: "plan.md", content: "<b>first</b>\n" }),
  );
  await visit("Try");
  await page.getByLabel("Message to rehearse").fill("Make a plan");
  await press("Rehearse");
  await see("+<b>first</b>");
  expect(home.exists(`${WORKSPACE}/plan.md`)).toBe(false);
  await press("Apply");
  await see("Applied: plan.md");
  expect(home.exists(`${WORKSPACE}/plan.md`)).toBe(true);
  await visit("Undo");
  await press("Undo");
  await see("Removed: plan.md");
  expect(home.exists(`${WORKSPACE}/plan.md`)).toBe(false);

  await visit("Chat");
  await say("Make a plan");
  await see("Noted.");
  await visit("Why?");
  await page.locator("summary").first().click();
  await see("Successfully wrote");
  await visit("Replay");
  await press("Replay");
  await see("0 of 1 turns changed.");
  model.answer = () => ({ hang: true });
  await press("Replay");
  await press("Stop");
  await see("Stopped.");
});

inBrowser("shows a job's cost before adding it, and then its runs", async () => {
  const { home, page, see, press, visit } = await openPage(() => "Nothing is due.");
  await visit("Schedules");
  await page.getByLabel("What to do").fill("Brief me");
  await press("Show the cost");
  await see("about 30 runs");
  expect((await home.json("cron", "list")).jobs).toEqual([]);
  await press("Add");
  await press("Run now");
  await press("Runs");
  await see("Nothing is due.");
});

inBrowser("tells agents of one name apart, and follows a reply that grows as it scrolls", async () => {
  const { page, say, see } = await openPage(() => `${"line\n\n".repeat(80)}The end`, {
    before: async (home) => {
      await home.json("setup");
      await home.json("agents", "add", "work");
    },
  });
  await expect
    .poll(() => page.getByLabel("Agent").locator("option").allTextContents(), { timeout: 20_000 })
    .toEqual(["Claw (default)", "Claw (work)"]);
  await say("Go on");
  await see("The end");
  const gap = () =>
    page.locator(".scroller").evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await expect.poll(gap).toBeLessThan(2);
  await page.locator(".scroller").evaluate((box) => {
    box.firstElementChild.style.minHeight = `${box.scrollHeight + 500}px`;
    box.dispatchEvent(new Event("scroll"));
  });
  await expect.poll(gap).toBeLessThan(2);
});
