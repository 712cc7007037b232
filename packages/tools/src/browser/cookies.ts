import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BrowserContext } from "playwright-core";

// Chromium drops session cookies when it closes, and writes the others only twice a minute. Either would sign the agent out.
const FILE = "openclaw-cookies.json";

export async function saveCookies(context: BrowserContext, profileDir: string): Promise<void> {
  const text = JSON.stringify(await context.cookies());
  const draft = join(profileDir, `${FILE}.${crypto.randomUUID()}`);
  await writeFile(draft, text, { mode: 0o600 });
  await rename(draft, join(profileDir, FILE));
}

export async function restoreCookies(context: BrowserContext, profileDir: string): Promise<void> {
  const saved: Parameters<BrowserContext["addCookies"]>[0] = await readFile(join(profileDir, FILE), "utf8")
    .then(JSON.parse)
    .catch(() => []);
  // One cookie that the browser no longer takes must not cost the others.
  await context
    .addCookies(saved)
    .catch(() => Promise.allSettled(saved.map((one) => context.addCookies([one]))));
}
