import { homeWithModel } from "@openclaw/e2e/setup";
import { it, onTestFinished } from "vitest";
import { executablePath, launch } from "./chromium.js";

if (!executablePath) {
  if (process.env.CI === "true") throw new Error("The browser tests need `chromium` on PATH.");
  process.stderr.write("Skipped the browser tests: there is no `chromium` on PATH.\n");
}

export const inBrowser = it.skipIf(!executablePath);

/** Opens the page of a new gateway, whose model is a mock. `before(home)` runs first. */
export async function openPage(answer, { config, before, browser: settings, hash, watch } = {}) {
  const launching = launch();
  onTestFinished(async () => (await launching).close());
  const { home, model } = await homeWithModel(answer, config);
  await before?.(home);
  const [browser, gateway] = await Promise.all([launching, home.gateway()]);
  const context = await browser.newContext({ locale: "en-US", ...settings });
  const page = await context.newPage();
  await watch?.(page);
  page.setDefaultTimeout(20_000);
  await page.goto(`${gateway.url}/${hash ?? `#token=${gateway.token}`}`);
  const field = page.locator(".composer textarea");
  return {
    home,
    model,
    gateway,
    page,
    field,
    see: (text) => page.getByText(text).first().waitFor(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    visit: (name) => page.getByRole("link", { name, exact: true }).click(),
    async say(text) {
      await field.fill(text);
      await page.locator(".composer .primary:enabled").waitFor();
      await (settings?.hasTouch ? page.locator(".composer .primary").click() : field.press("Enter"));
    },
  };
}
