import { stripVTControlCharacters } from "node:util";
import { type CallContext, messageOf, OpenClawError, type ToolResult, textContent } from "@openclaw/core";
import { head, untilAborted } from "@openclaw/internal";
import { reachOf } from "../access/reach.js";
import { untrusted } from "../untrusted.js";
import { act } from "./act.js";
import type { Browser } from "./browser.js";
import { vet } from "./gate.js";
import { type Args, needed } from "./input.js";
import { pdf, type Seen, screenshot, snapshot, text } from "./look.js";
import { ACTION_TIMEOUT_MS } from "./options.js";
import { excerpt } from "./outline.js";
import { answer, upload } from "./requests.js";
import { type Call, DialogOpen, type Tab } from "./tab.js";

const MAX_TIMEOUT_MS = 120_000;
const SETTLE_MS = 3000;

export async function perform(
  browser: Browser,
  args: Args,
  context: CallContext,
): Promise<string | ToolResult> {
  const { settings } = browser.options;
  const tools = await browser.options.tools();
  const rules = { tools, settings, hosts: (await reachOf(tools, context)).hosts };
  const timeoutMs = Math.min(args.timeoutMs || settings.actionTimeoutMs || ACTION_TIMEOUT_MS, MAX_TIMEOUT_MS);
  const call: Call = { args, context, rules, timeoutMs, consent: browser.consent };
  return browser.during(rules, async () => {
    const { action, targetId } = args;
    if (action === "start") await browser.start(rules);
    if (action === "stop") await browser.close();
    if (action === "start" || action === "stop" || action === "status" || action === "tabs") {
      const tabs = await Promise.all(browser.tabsOf(context).map(describe));
      return untrusted(JSON.stringify({ running: browser.isRunning, tabs }));
    }
    if (action === "open" || action === "navigate") await vet(addressIn(args), rules);
    const isNew =
      action === "open" || (action === "navigate" && !targetId && browser.tabsOf(context).length === 0);
    const tab = isNew ? await browser.open(call) : browser.use(call, targetId);
    const seen = await actionIn(tab).catch(async (error: unknown): Promise<Seen & { isError?: boolean }> => {
      context.signal.throwIfAborted();
      if (error instanceof DialogOpen) return { text: error.message };
      if (isNew) await tab.close();
      return { text: reasonFor(error, tab), isError: true };
    });
    await untilAborted(tab.saving, context.signal);
    return resultOf(tab, seen);
  });
}

async function describe({ id, page }: Tab): Promise<object> {
  // A page that hangs, or shows a dialog, does not tell its title.
  const title = await untilAborted(page.title(), AbortSignal.timeout(1000)).catch(() => "");
  return { targetId: id, title: head(title, 200), url: head(page.url(), 500) };
}

function resultOf(
  tab: Tab,
  { text, more, images = [], isView, isError }: Seen & { isError?: boolean },
): ToolResult {
  const url = head(tab.page.url(), 500);
  const fromPage = [JSON.stringify({ targetId: tab.id, url }), ...tab.takeNotes(), text]
    .filter(Boolean)
    .join("\n");
  return {
    content: [...textContent([untrusted(fromPage), more].filter(Boolean).join("\n")), ...images],
    isError,
    details: isView ? { outdatedAs: `An older view of the tab ${tab.id} is left out here.` } : undefined,
  };
}

/** The driver's log is long, and the end of it says what it was waiting for. */
function reasonFor(error: unknown, { page }: Tab): string {
  if (OpenClawError.is(error)) return error.message;
  const [first = "", ...log] = stripVTControlCharacters(messageOf(error)).trim().split("\n");
  if (page.isClosed() || /crashed|has been closed/.test(first))
    return "The tab has closed or crashed. Open it again.";
  const last = log.findLast((line) => /intercepts|is not|waiting for locator/.test(line));
  return head(
    [first, last?.trim().replace(/locator\('aria-ref.*/, "the element. Take a new snapshot.")].join(" "),
    1000,
  );
}

function addressIn({ targetUrl }: Args): URL {
  const url = URL.parse(needed(targetUrl, "targetUrl"));
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new OpenClawError(
    "invalid_url",
    "The browser opens only whole http and https addresses. Use read for a file.",
  );
}

async function actionIn(tab: Tab): Promise<Seen> {
  const { args } = tab.call;
  switch (args.action) {
    case "open":
      return go(tab, addressIn(args));
    case "navigate": {
      const seen = await go(tab, addressIn(args));
      return seen.text === undefined ? seen : snapshot(tab);
    }
    case "snapshot":
      return snapshot(tab);
    case "text":
      return text(tab);
    case "screenshot":
      return screenshot(tab);
    case "pdf":
      return pdf(tab);
    case "console":
      return excerpt(tab.logged.join("\n"), args);
    case "act":
      return act(tab, needed(args.request, "request"));
    case "dialog":
      return answer(tab);
    case "upload":
      return upload(tab);
    case "download":
      await tab.step(() => Promise.all([tab.page.waitForEvent("download"), tab.find(args).click()]));
      return {};
    case "waitfordownload":
      if (!tab.hasNewDownload) await tab.step(() => tab.page.waitForEvent("download"));
      return {};
    case "close":
      return act(tab, { kind: "close" });
    default:
      return tab.step(() => tab.page.bringToFront()).then(() => ({}));
  }
}

/** Gives no text if the address turned out to be a download. */
async function go(tab: Tab, url: URL): Promise<Seen> {
  const { page, gate, downloads } = tab;
  if (tab.isScripted) await tab.step(() => page.goto("about:blank"));
  tab.isScripted = false;
  const response = await tab
    .step(() => page.goto(url.href, { waitUntil: "domcontentloaded" }))
    .catch(async (error: unknown) => {
      if (!/Download is starting/.test(messageOf(error))) throw error;
      if (tab.downloads === downloads) await tab.step(() => page.waitForEvent("download"));
      return "download" as const;
    });
  if (response === "download") return {};
  const status = response?.status() ?? 200;
  const refusal = response && status >= 400 && gate.refusalOf(new URL(response.url()));
  if (refusal) throw new OpenClawError("request_failed", refusal);
  // A page whose adverts never finish is usable all the same.
  await tab.step(() => page.waitForLoadState("load", { timeout: SETTLE_MS }).catch(() => {}));
  return {
    text: `${status >= 400 ? `Status ${status}. ` : ""}Title: ${head(await tab.step(() => page.title()), 200)}`,
  };
}
