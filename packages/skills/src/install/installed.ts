import { OpenClawError } from "@openclaw/core";
import { fetchSkill } from "../sources/fetch.js";
import type { Network } from "../sources/source.js";
import { readFolder } from "../tree/folder.js";
import { type Tree, treeHash } from "../tree/tree.js";
import { type LockEntry, sourceOf } from "./lock.js";
import { exists } from "./shelf.js";

export interface Installed {
  tree: Tree;
  hash: string;
}

/** What is in a skill's place now, if anything. */
export async function readInstalled(folder: string): Promise<Installed | undefined> {
  if (!exists(folder)) return undefined;
  try {
    const tree = await readFolder(folder);
    return { tree, hash: treeHash(tree) };
  } catch {
    // No install leaves links or more than the limits, so this is the user's doing and matches no lock.
    return { tree: new Map(), hash: "unreadable" };
  }
}

/** Whether replacing or removing it could lose someone's work. In doubt, yes. */
export async function isEdited(
  slug: string,
  { hash }: Installed,
  entry: LockEntry | undefined,
  network: Network,
): Promise<boolean> {
  if (!entry) return true;
  if (entry.fileTreeSha256) return entry.fileTreeSha256 !== hash;
  // An older lock has no hash, so the release that it names is fetched for comparison.
  try {
    return treeHash((await fetchSkill(sourceOf(slug, entry, true), network)).tree) !== hash;
  } catch (error) {
    if (OpenClawError.is(error)) return true;
    throw error;
  }
}

export async function checkUnchanged(folder: string, before: Installed | undefined): Promise<void> {
  if ((await readInstalled(folder))?.hash !== before?.hash)
    throw new OpenClawError(
      "skill_changed",
      `${folder} changed in the meantime, so it was left alone. Run the command again.`,
    );
}
