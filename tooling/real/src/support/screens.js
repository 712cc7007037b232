import axe from "axe-core";
import { expect } from "vitest";
import { inBrowser, openPage } from "./browser.js";

const SCREENS = [
  ["desktop, English, light", { locale: "en-US", viewport: { width: 1200, height: 800 } }],
  [
    "phone, Korean, dark",
    {
      locale: "ko-KR",
      viewport: { width: 390, height: 800 },
      hasTouch: true,
      isMobile: true,
      colorScheme: "dark",
    },
  ],
];

/** Runs a test on each screen. It gets `open`, which is `openPage` there, and `t`, which picks that screen's words. */
export function onEachScreen(name, test) {
  for (const [screen, browser] of SCREENS) {
    const isKorean = browser.locale === "ko-KR";
    inBrowser(`${name} (${screen})`, async () => {
      let page;
      async function open(answer, options) {
        const opened = await openPage(answer, { ...options, browser });
        page = opened.page;
        page.on("dialog", (dialog) => dialog.accept(dialog.type() === "prompt" ? "장보기" : undefined));
        return { ...opened, check: () => check(page, isKorean) };
      }
      await test(open, (english, korean) => (isKorean ? korean : english));
      await check(page, isKorean);
    });
  }
}

/** No axe violation, nothing wider than the screen, and in Korean no run of English words outside code and quotations. */
async function check(page, isKorean) {
  // Axe would judge the colours of a button that is about to be enabled again.
  await page.locator(".loading").first().waitFor({ state: "hidden" });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  if (!isKorean) return;
  const english = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { parentElement, data } = walker.currentNode;
      const isQuoted = parentElement.closest("code, pre, textarea, option, .authored");
      if (!isQuoted && parentElement.checkVisibility() && /[a-z]{2,} [a-z]{2,}/i.test(data)) found.push(data);
    }
    return found;
  });
  expect(english).toEqual([]);
}
