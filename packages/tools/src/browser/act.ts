import { setTimeout as sleep } from "node:timers/promises";
import { OpenClawError } from "@openclaw/core";
import type { Frame, Locator } from "playwright-core";
import { type Act, needed } from "./input.js";
import type { Seen } from "./look.js";
import { excerpt } from "./outline.js";
import type { Tab } from "./tab.js";

/** These put nothing of the session's own into the page. */
const MOVING_KEY = /^(Shift\+)?(Tab|Enter|Escape|Arrow\w+|Page(Up|Down)|Home|End)$/;
const MAY_DOWNLOAD = /download|export|save|\.\w{3,4}\b|pdf|다운|내려|받기|저장/i;
const DOWNLOAD_START_MS = 300;

/** Throws unless the session may give this to the site that holds an element, or else to the tab's. */
export async function mayGive(tab: Tab, target: Locator | undefined, what: string): Promise<void> {
  const { consent, context, rules } = tab.call;
  if (!rules.tools.containment?.isExposed(context)) return;
  const frame = target ? await tab.step(() => frameOf(target)) : tab.page.mainFrame();
  await consent.require(frame, what, context, rules);
}

async function frameOf(target: Locator): Promise<Frame> {
  const element = await target.elementHandle();
  const frame = await element?.ownerFrame();
  await element?.dispose();
  if (frame) return frame;
  throw new OpenClawError("unknown_ref", "The element is gone. Take a new snapshot.");
}

export async function act(tab: Tab, request: Act): Promise<Seen> {
  const { page } = tab;
  const target = (): Locator => tab.find(request);
  const step = (work: () => Promise<unknown>): Promise<Seen> => tab.step(work).then(() => ({}));
  switch (request.kind) {
    case "click": {
      const { button, modifiers, doubleClick, ref } = request;
      const [label = "", url, downloads] = [tab.refs.labelOf(ref), page.url(), tab.downloads];
      await step(() => target().click({ button, modifiers, clickCount: doubleClick ? 2 : 1 }));
      // A download or a new tab is announced just after the click. Waiting for one each time would slow every click.
      const mayStart = label.startsWith("link") || MAY_DOWNLOAD.test(label);
      if (mayStart && page.url() === url && tab.downloads === downloads)
        await page.waitForEvent("download", { timeout: DOWNLOAD_START_MS }).catch(() => {});
      return {};
    }
    case "type": {
      const text = needed(request.text, "text");
      await mayGive(tab, target(), `type ${JSON.stringify(text)}`);
      await step(() =>
        request.slowly ? target().pressSequentially(text, { delay: 30 }) : target().fill(text),
      );
      return request.submit ? step(() => target().press("Enter")) : {};
    }
    case "press": {
      const key = needed(request.key, "key");
      const element = request.ref || request.selector ? target() : undefined;
      if (!MOVING_KEY.test(key)) await mayGive(tab, element, `press ${key}`);
      return step(() => (element ?? page.keyboard).press(key));
    }
    case "select": {
      const values = needed(request.values, "values");
      await mayGive(tab, target(), `choose ${JSON.stringify(values)}`);
      return step(() => target().selectOption(values));
    }
    case "fill": {
      const fields = needed(request.fields, "fields").map((field) => ({
        ...field,
        element: tab.find(field),
      }));
      const listed = fields.map(({ ref, value }) => `${tab.refs.labelOf(ref)}: ${JSON.stringify(value)}`);
      for (const { element } of fields) await mayGive(tab, element, `fill in\n${listed.join("\n")}`);
      for (const { element, value } of fields) await step(() => fillIn(element, value));
      return {};
    }
    case "hover":
      return step(() => target().hover());
    case "scrollIntoView":
      return step(() => target().scrollIntoViewIfNeeded());
    case "drag":
      return step(() => tab.find({ ref: request.startRef }).dragTo(tab.find({ ref: request.endRef })));
    case "resize":
      return step(() =>
        page.setViewportSize({
          width: needed(request.width, "width"),
          height: needed(request.height, "height"),
        }),
      );
    case "back":
      return step(() => page.goBack({ waitUntil: "domcontentloaded" }));
    case "close":
      return tab.close().then(() => ({ more: "Closed." }));
    case "wait":
      return wait(tab, request).then(() => ({}));
    case "evaluate":
      return evaluate(tab, needed(request.fn, "fn"), request.ref || request.selector ? target() : undefined);
  }
}

async function fillIn(element: Locator, value: string): Promise<unknown> {
  const type = await element.evaluate(
    (field) => field.getAttribute("role") ?? (field as { type?: string }).type ?? "",
  );
  if (/^(checkbox|radio|switch)$/.test(type))
    return element.setChecked(/^(true|on|yes|1|checked)$/i.test(value));
  return type.startsWith("select-") ? element.selectOption(value) : element.fill(value);
}

async function wait(
  tab: Tab,
  { timeMs, text, textGone, ref, selector, url, loadState, fn }: Act,
): Promise<void> {
  const { page, call } = tab;
  const within = call.args.frame ? page.frameLocator(call.args.frame) : page;
  const shown = (words: string): Locator => within.getByText(words).filter({ visible: true }).first();
  if (timeMs) await sleep(Math.min(timeMs, 60_000), undefined, { signal: call.context.signal });
  if (text) await tab.step(() => shown(text).waitFor());
  if (textGone) await tab.step(() => shown(textGone).waitFor({ state: "hidden" }));
  if (ref || selector) await tab.step(() => tab.find({ ref, selector }).waitFor());
  if (url) await tab.step(() => page.waitForURL(url.includes("*") ? url : ({ href }) => href.includes(url)));
  if (loadState) await tab.step(() => page.waitForLoadState(loadState));
  if (fn) {
    await mayRun(tab, fn, undefined);
    await tab.step(() =>
      page.waitForFunction(`((given) => typeof given === "function" ? given() : given)(${fn}\n)`),
    );
  }
}

async function evaluate(tab: Tab, source: string, target: Locator | undefined): Promise<Seen> {
  await mayRun(tab, source, target);
  // The source is a function, an expression, or statements with a `return`. It is only ever run in the page.
  const run = (element: unknown, code: string): unknown => {
    let script: (el: unknown) => unknown;
    try {
      script = new Function("el", `return (${code.replace(/;\s*$/, "")}\n)`) as typeof script;
    } catch {
      script = new Function("el", `return (async () => {${code}\n})()`) as typeof script;
    }
    const given = script(element);
    return typeof given === "function" ? given(element) : given;
  };
  const value = await tab.step(() => (target ?? tab.find({ selector: ":root" })).evaluate(run, source));
  return excerpt(JSON.stringify(value, null, 1) ?? "undefined", {});
}

async function mayRun(tab: Tab, source: string, target: Locator | undefined): Promise<void> {
  const { rules, context, args } = tab.call;
  if (rules.settings.evaluateEnabled === false)
    throw new OpenClawError("not_allowed", "Scripts are turned off by browser.evaluateEnabled.");
  await mayGive(
    tab,
    target ?? (args.frame ? tab.find({ selector: ":root" }) : undefined),
    `run the script\n${source}`,
  );
  tab.isScripted ||= rules.tools.containment?.isExposed(context) ?? false;
  tab.gate.recheck();
}
