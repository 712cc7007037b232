import type { Content } from "@openclaw/core";
import type { Page } from "playwright-core";
import { excerpt, outline } from "./outline.js";
import type { Tab } from "./tab.js";
import { saveFile } from "./transfers.js";

/** What an action has to show. `text` is from the page, and `more` is ours. */
export interface Seen {
  text?: string;
  more?: string | undefined;
  images?: Content;
  /** Set for a view of the page, which later ones outdate. */
  isView?: boolean;
}

const MAX_SHOT_HEIGHT = 7000;

export async function snapshot(tab: Tab): Promise<Seen> {
  const { page, call } = tab;
  const { ref, selector, frame, interactive } = call.args;
  const [tree, passwords] = await tab.step(async () => {
    await page.waitForLoadState("domcontentloaded");
    const root = ref || selector || frame ? tab.find({ ref, selector: selector ?? "body" }) : page;
    return Promise.all([root.ariaSnapshot({ mode: "ai" }), passwordsIn(page)]);
  });
  const lines = outline(tree, tab.refs, interactive).split("\n");
  const hide = (line: string): string => {
    const [, field, value = ""] = /^( *(?:textbox.*?\[ref=e\d+\].*?|text)): (.*)$/.exec(line) ?? [];
    return passwords.some((password) => [password, JSON.stringify(password)].includes(value))
      ? `${field}: ***`
      : line;
  };
  return { ...excerpt(lines.map(hide).join("\n"), call.args), isView: true };
}

async function passwordsIn(page: Page): Promise<string[]> {
  const valuesOf = (fields: unknown[]): string[] =>
    fields.map((field) => (field as { value: string }).value.trim().replace(/\s+/g, " "));
  // A frame that has not begun to load has no address, and would never answer.
  const frames = page.frames().filter((frame) => frame.url());
  const found = frames.map((frame) =>
    frame
      .locator("input[type=password]")
      .evaluateAll(valuesOf)
      .catch(() => []),
  );
  return (await Promise.all(found)).flat().filter(Boolean);
}

export async function text(tab: Tab): Promise<Seen> {
  const { args } = tab.call;
  const whole = await tab.step(() =>
    tab.find({ ref: args.ref, selector: args.selector ?? "body" }).innerText(),
  );
  return { ...excerpt(whole.replace(/\n{3,}/g, "\n\n"), args), isView: true };
}

export async function screenshot(tab: Tab): Promise<Seen> {
  const { page, call } = tab;
  const { ref, selector, fullPage, path } = call.args;
  const type = /\.jpe?g$/i.test(path ?? "") ? "jpeg" : "png";
  const clip = fullPage ? { x: 0, y: 0, width: MAX_SHOT_HEIGHT, height: MAX_SHOT_HEIGHT } : undefined;
  const bytes = await tab.step(() =>
    ref || selector
      ? tab.find(call.args).screenshot({ type })
      : page.screenshot({ type, fullPage, clip, scale: "css" }),
  );
  const fitted = await call.rules.tools.readMedia?.(bytes, {
    name: `screenshot.${type}`,
    signal: call.context.signal,
  });
  return {
    images: fitted?.images ?? [{ type: "image", data: bytes.toString("base64"), mimeType: `image/${type}` }],
    more: path && `Saved as ${await saveFile(path, bytes, call)}`,
    isView: true,
  };
}

export async function pdf(tab: Tab): Promise<Seen> {
  const bytes = await tab.step(() => tab.page.pdf());
  return { more: `Saved as ${await saveFile(tab.call.args.path ?? "downloads/page.pdf", bytes, tab.call)}` };
}
