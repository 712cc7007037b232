import { OpenClawError } from "@openclaw/core";
import { fetchSkill } from "../sources/fetch.js";
import { findRelease } from "../sources/registry.js";
import type { Network } from "../sources/source.js";
import { treeHash } from "../tree/tree.js";
import { checkUnchanged, isEdited, readInstalled } from "./installed.js";
import { entryIn, type LockEntry, readLock, sourceOf } from "./lock.js";
import { placeOf, swap } from "./shelf.js";

export interface Freshness {
  slug: string;
  installed?: string;
  latest?: string;
  outdated: boolean;
  /** Why its source could not be asked. */
  error?: string;
}

export function lockedEntry(skillsDir: string, slug: string): LockEntry {
  const lock = readLock(skillsDir);
  const entry = entryIn(lock, slug);
  if (entry) return entry;
  const known = Object.keys(lock.skills).join(", ") || "none";
  throw new OpenClawError(
    "skill_not_found",
    `"${slug}" was not installed into ${skillsDir}. Installed there: ${known}. For an agent's own skills, add --agent.`,
  );
}

export async function uninstall(
  skillsDir: string,
  slug: string,
  force: boolean,
  network: Network,
): Promise<string> {
  const path = placeOf(skillsDir, slug);
  const present = await readInstalled(path);
  const entry = present ? entryIn(readLock(skillsDir), slug) : lockedEntry(skillsDir, slug);
  if (present && !force && (await isEdited(slug, present, entry, network)))
    throw new OpenClawError(
      "skill_edited",
      `${path} ${entry ? "has local edits" : "was put there by hand"}. Add --force to delete it anyway.`,
    );
  await swap(skillsDir, slug, undefined, () => checkUnchanged(path, present));
  return path;
}

/** Asks the source of each installed skill. One that fails does not stop the others. */
export async function freshness(skillsDir: string, network: Network): Promise<Freshness[]> {
  const rows: Freshness[] = [];
  for (const [slug, entry] of Object.entries(readLock(skillsDir).skills)) {
    network.onProgress?.(`Checking ${slug}`);
    try {
      rows.push({ slug, installed: entry.version, ...(await newest(slug, entry, network)) });
    } catch (error) {
      if (!OpenClawError.is(error)) throw error;
      rows.push({ slug, installed: entry.version, outdated: false, error: error.message });
    }
  }
  return rows;
}

async function newest(
  slug: string,
  entry: LockEntry,
  network: Network,
): Promise<Pick<Freshness, "latest" | "outdated">> {
  const source = sourceOf(slug, entry, false);
  if (source.kind === "registry") {
    const { version } = await findRelease(source, network);
    return { latest: version, outdated: version !== entry.version };
  }
  const { tree, version = "local" } = await fetchSkill(source, network);
  return { latest: version, outdated: treeHash(tree) !== entry.fileTreeSha256 };
}
