/// <reference lib="dom" />
import { runInNewContext } from "node:vm";
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import Turndown from "turndown";

/** Weighing a page blocks the process, for longer the larger and deeper it is. Past these, it is only stripped. */
const MAX_ELEMENTS = 5000;
const MAX_DEPTH = 48;
/** Parsing itself is quadratic in unclosed tags, so one page could otherwise stall every session. */
const DEADLINE_MS = 3000;
const BLOCKS = "p,div,li,tr,br,pre,blockquote,h1,h2,h3,h4,h5,h6";

export interface Extract {
  extractor: "readability" | "raw";
  title?: string;
  text: string;
}

/** The main text of a page. No script runs and nothing more is fetched. */
export function extract(html: string, url: URL, mode: "markdown" | "text", timeout = DEADLINE_MS): Extract {
  try {
    // The context is there for its timeout alone: nothing else interrupts synchronous code.
    return runInNewContext("work()", { work: () => mainText(html, url, mode) }, { timeout });
  } catch {
    return {
      extractor: "raw",
      text: html
        .replace(/<[^<>]*>/g, " ")
        .replace(/\s+/g, " ")
        .trim(),
    };
  }
}

function mainText(html: string, url: URL, mode: "markdown" | "text"): Extract {
  const document = documentOf(html);
  const title = document.querySelector("title")?.textContent?.trim();
  for (const node of document.querySelectorAll("script,style,noscript,template,svg,title")) node.remove();
  if (isTooHeavy(document.body)) {
    for (const node of document.querySelectorAll("nav,aside,footer")) node.remove();
    return { extractor: "raw", title, text: plainText(document.querySelector("main") ?? document.body) };
  }

  for (const node of document.querySelectorAll("a[href],img")) {
    const attribute = node.localName === "a" ? "href" : "src";
    const target = URL.parse(node.getAttribute(attribute) ?? "data:", url.href);
    if (target && target.protocol !== "data:") node.setAttribute(attribute, target.href);
    else node.removeAttribute(attribute);
  }
  const main = new Readability(document, { serializer: (node) => node as HTMLElement }).parse()?.content;
  if (!main) return { extractor: "raw", title, text: plainText(document.body) };
  return { extractor: "readability", title, text: mode === "text" ? plainText(main) : markdown(main) };
}

/** linkedom does not supply the `html` and `body` that a page may leave out. */
function documentOf(html: string): Document {
  const inner = html.replace(/<!doctype[^<>]*>|<\/?(html|head|body)(\s[^<>]*)?>/gi, "");
  return parseHTML(`<html><head></head><body>${inner}</body></html>`).document;
}

function isTooHeavy(root: Element): boolean {
  if (root.querySelectorAll("*").length > MAX_ELEMENTS) return true;
  let level = [root];
  for (let depth = 0; depth < MAX_DEPTH; depth++) level = level.flatMap((node) => Array.from(node.children));
  return level.length > 0;
}

function plainText(root: Element): string {
  for (const node of root.querySelectorAll(BLOCKS)) node.after("\n");
  for (const node of root.querySelectorAll("td,th")) node.after("\t");
  const lines = (root.textContent ?? "").split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join("\n");
}

function markdown(root: Element): string {
  return new Turndown({ headingStyle: "atx", codeBlockStyle: "fenced", bulletListMarker: "-" })
    .addRule("cell", { filter: ["td", "th"], replacement: (text) => ` ${text.trim()} |` })
    .addRule("row", { filter: "tr", replacement: (cells) => `\n|${cells}\n` })
    .turndown(root.innerHTML);
}
