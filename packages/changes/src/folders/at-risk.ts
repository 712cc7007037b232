import { basename, dirname, join } from "node:path";
import { isWithin, realPath } from "@openclaw/internal/disk";
import { statsOf } from "../disk/look.js";
import { type Listing, list, versionAt } from "./listing.js";

/** Of the files that one command names, so much is copied before it runs. */
const NAMED_BYTES = 1024 ** 3;

/** The paths that a command says it will write into or remove. They may hold `*` and `?`. */
export interface Threat {
  overwritten: readonly string[];
  removed: readonly string[];
}

/** The named files that only a copy can save: those that there is room to copy, and the rest. */
export async function atRisk(
  { overwritten, removed }: Threat,
  roots: readonly string[],
  stockDisk: number | undefined,
): Promise<{ toCopy: { id: string; path: string }[]; tooLarge: string[] }> {
  const elsewhere = roots.filter((root) => statsOf(root)?.dev !== stockDisk);
  const found = new Map([
    ...(await matching(overwritten, roots, false)),
    ...(await matching(removed, elsewhere, true)),
  ]);
  const result: Awaited<ReturnType<typeof atRisk>> = { toCopy: [], tooLarge: [] };
  let room = NAMED_BYTES;
  for (const [path, version] of found) {
    if (version.kind !== "file") continue;
    if (version.size > room) result.tooLarge.push(path);
    else {
      room -= version.size;
      result.toCopy.push({ id: version.hash, path });
    }
  }
  return result;
}

async function matching(
  patterns: readonly string[],
  roots: readonly string[],
  isDeep: boolean,
): Promise<Listing> {
  const found: Listing = new Map();
  for (const pattern of patterns.map((given) =>
    isDeep ? join(realPath(dirname(given)), basename(given)) : realPath(given),
  )) {
    const base = pattern.replace(/[\\/][^\\/]*[*?].*/s, "");
    if (!roots.some((root) => isWithin(root, base))) continue;
    const source = pattern.replace(
      /[^\w*?]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    const expression = new RegExp(
      `^${source.replace(/\*+/g, "[^/]*").replaceAll("?", "[^/]")}${isDeep ? "(/|$)" : "$"}`,
    );
    const own = versionAt(base);
    const isSearched = own?.kind === "folder" && (isDeep || base !== pattern);
    for (const [path, version] of isSearched ? await list(base, []) : own ? [[base, own] as const] : [])
      if (expression.test(path)) found.set(path, version);
  }
  return found;
}
