import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Parsed } from "./job.js";

const KEPT_MS = 7 * 86_400_000;

/** Keeps what was parsed for a week. It only saves time, so its failures are nobody's concern. */
export async function cached(
  folder: string | undefined,
  key: string,
  parse: () => Promise<Parsed>,
): Promise<Parsed> {
  if (!folder) return parse();
  const path = join(folder, `${key}.json`);
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch {
    const parsed = await parse();
    await keep(folder, path, parsed).catch(() => {});
    return parsed;
  }
}

async function keep(folder: string, path: string, parsed: Parsed): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  await writeFile(draft, JSON.stringify(parsed), { mode: 0o600 });
  await rename(draft, path);
  for (const name of await readdir(folder)) {
    if ((await stat(join(folder, name))).mtimeMs < Date.now() - KEPT_MS) await rm(join(folder, name));
  }
}
