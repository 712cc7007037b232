import { OpenClawError } from "@openclaw/core";
import { saveCookies } from "./cookies.js";
import { Gate, vet } from "./gate.js";
import { launch } from "./launch.js";
import type { BrowserOptions } from "./options.js";

const SAVE_MS = 500;

/** Lets the owner sign in by hand. No tool can see this window, since the profile is open here alone. */
export async function signIn(
  options: BrowserOptions,
  { address, hosts }: { address: string; hosts: readonly string[] },
  signal: AbortSignal,
  onOpen: () => void,
): Promise<void> {
  const url = URL.parse(address.includes("://") ? address : `https://${address}`);
  if (!url) throw new OpenClawError("invalid_url", `${address} is not a web address.`);
  const rules = { tools: await options.tools(), hosts, settings: options.settings };
  await vet(url, rules);
  const context = await launch(options, new Gate(rules), false);
  const save = (): Promise<void> => saveCookies(context, options.profileDir).catch(() => {});
  // Once the last window has closed, the cookies can no longer be asked for.
  const saving = setInterval(save, SAVE_MS);
  try {
    const done = new Promise<void>((resolve) => {
      const whenEmpty = (): void => void (context.pages().length === 0 && resolve());
      for (const page of context.pages()) page.on("close", whenEmpty);
      context.on("page", (page) => page.on("close", whenEmpty)).on("close", () => resolve());
      // With a listener, the driver leaves a dialog for the person to answer.
      context.on("dialog", () => {});
      signal.addEventListener("abort", () => resolve());
      if (signal.aborted) resolve();
    });
    await (context.pages()[0] ?? (await context.newPage())).goto(url.href, { waitUntil: "commit" });
    onOpen();
    await done;
  } finally {
    clearInterval(saving);
    await save();
    await context.close();
  }
}
