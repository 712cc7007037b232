import { defineTool, type Extension } from "@openclaw/core";
import type { Browser } from "./browser.js";
import { input, onlyReads } from "./input.js";
import type { BrowserOptions } from "./options.js";

export interface BrowserExtension extends Extension {
  /** The path of the browser that would be started. Throws if there is none. */
  executable(): Promise<string>;
  /** Closes the browser, which frees the profile. The next call starts it again. */
  close(): Promise<void>;
  /** Shows the profile in a window, until that is closed or the signal fires. `hosts` are the granted ones. */
  signIn(
    site: { address: string; hosts: readonly string[] },
    signal: AbortSignal,
    onOpen: () => void,
  ): Promise<void>;
}

const DESCRIPTION = [
  "Use a real browser, for sites that need scripts or a sign-in. open a targetUrl, take a snapshot, then act on its refs.",
  "Page a long snapshot or text with offset, or search it with query. With no targetId, the latest tab is meant.",
  "Downloads go to downloads/ in the workspace. Never ask for a password: the owner signs in with `openclaw browser login <url>`.",
].join(" ");

export function extensionOf(options: BrowserOptions): BrowserExtension {
  let browser: Promise<Browser> | undefined;
  const loaded = (): Promise<Browser> => {
    browser ??= import("./browser.js").then(({ Browser }) => new Browser(options));
    return browser;
  };
  const close = async (): Promise<void> => (await browser)?.close();
  const tool = defineTool({
    name: "browser",
    description: DESCRIPTION,
    effects: "outside",
    // The profile holds the owner's sign-ins.
    access: "private",
    acts: "network",
    exposes: true,
    groups: ["group:ui"],
    input,
    onlyReads,
    // What is typed into a page is judged in the call, once the frame that would get it is known.
    async foresee({ action, targetUrl: url }, context) {
      if (!url || (action !== "open" && action !== "navigate")) return [];
      return (await browser)?.consent.covers(URL.parse(url), context) ? [] : [{ kind: "fetch", url }];
    },
    run: async (args, context) => (await import("./call.js")).perform(await loaded(), args, context),
  });
  return {
    name: "browser",
    tools: [tool],
    executable: async () =>
      (await import("./executable.js")).findBrowser(options.settings.executablePath, await options.tools()),
    close,
    stop: close,
    signIn: async (...given) => (await import("./sign-in.js")).signIn(options, ...given),
    beforeReset: async ({ sessionId }) => (await browser)?.forget(sessionId),
  };
}
