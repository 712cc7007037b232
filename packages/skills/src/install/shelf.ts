import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { isWithin, realPath } from "@openclaw/internal/disk";
import lockfile from "proper-lockfile";
import { writeFolder } from "../tree/folder.js";
import type { Tree } from "../tree/tree.js";
import { type LockEntry, lockPath, readLock } from "./lock.js";

/** Loading passes over names that start with a dot, so nothing half-written is ever seen. */
const STAGING = ".staging";

export function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Where a skill of this name goes. Slugs come from locks and headers, so each is checked here. */
export function placeOf(skillsDir: string, slug: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]{0,79}$/u.test(slug)) return join(skillsDir, slug);
  throw new OpenClawError(
    "skill_name",
    `${JSON.stringify(slug)} cannot name a skill's folder. Use up to 80 letters, digits and hyphens.`,
  );
}

/** An agent can plant links in its workspace, and must not steer an install out of it. */
export function checkConfined(skillsDir: string): void {
  const base = realPath(dirname(skillsDir));
  const stray = [skillsDir, lockPath(skillsDir)].find((path) => !isWithin(base, realPath(path)));
  if (stray)
    throw new OpenClawError(
      "skill_link",
      `${stray} leads outside ${base}. Remove the link, or install for all agents.`,
    );
}

/**
 * Puts `next` in a skill's place, or removes the skill, together with its lock entry: all of it or nothing.
 * `check` runs once no other install can interfere.
 */
export async function swap(
  skillsDir: string,
  slug: string,
  next: { tree: Tree; entry: LockEntry } | undefined,
  check: () => Promise<void>,
): Promise<void> {
  const target = placeOf(skillsDir, slug);
  const staging = join(skillsDir, STAGING);
  const [fresh, old] = [join(staging, "new"), join(staging, "old", slug)];
  await exclusively(skillsDir, async () => {
    await check();
    const lock = readLock(skillsDir);
    if (next) lock.skills[slug] = next.entry;
    else delete lock.skills[slug];

    mkdirSync(dirname(old), { recursive: true, mode: 0o700 });
    if (next) await writeFolder(fresh, next.tree);
    const draft = `${lockPath(skillsDir)}.new`;
    mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
    rmSync(draft, { force: true });
    writeFileSync(draft, `${JSON.stringify(lock, null, 2)}\n`, { flag: "wx", mode: 0o600, flush: true });

    // No await from here on, so that a signal handler cannot end the process between two of these steps.
    if (exists(target)) renameSync(target, old);
    if (next) renameSync(fresh, target);
    try {
      renameSync(draft, lockPath(skillsDir));
    } catch (error) {
      if (next) renameSync(target, fresh);
      throw error;
    }
    renameSync(dirname(old), join(staging, "done"));
  });
}

/** Undoes what a killed install left half done. */
export async function recover(skillsDir: string): Promise<void> {
  if (exists(join(skillsDir, STAGING))) await exclusively(skillsDir, async () => {});
}

async function exclusively(skillsDir: string, work: () => Promise<void>): Promise<void> {
  mkdirSync(skillsDir, { recursive: true, mode: 0o700 });
  const retries = { retries: 150, factor: 1, minTimeout: 100 };
  const release = await lockfile
    .lock(skillsDir, { lockfilePath: join(skillsDir, ".installing"), retries })
    .catch((cause) => {
      if (cause.code !== "ELOCKED") throw cause;
      throw new OpenClawError(
        "skill_busy",
        `Another install is writing to ${skillsDir}. Try again when it ends.`,
      );
    });
  try {
    clearStaging(skillsDir);
    await work();
  } finally {
    clearStaging(skillsDir);
    await release();
  }
}

function clearStaging(skillsDir: string): void {
  const old = join(skillsDir, STAGING, "old");
  const isOurs = existsSync(old) && realPath(old) === join(realPath(skillsDir), STAGING, "old");
  for (const slug of isOurs ? readdirSync(old) : [])
    if (!exists(join(skillsDir, slug))) renameSync(join(old, slug), join(skillsDir, slug));
  rmSync(join(skillsDir, STAGING), { recursive: true, force: true });
}
