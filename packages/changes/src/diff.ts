import { isUtf8 } from "node:buffer";
import { basename, dirname, posix } from "node:path";
import { shorten } from "@openclaw/internal";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { fileOf, look } from "./disk/look.js";
import { type Change, type Contents, reasonToSkip, type Version, worthShowing } from "./version.js";

const MAX_CHARS = { one: 64_000, all: 1_000_000 };
/** Comparing takes time by the square of the lines that differ. Past this, the file is shown as replaced. */
const MAX_EDITS = 2000;

export interface ShownChange {
  path: string;
  kind: "added" | "modified" | "deleted";
  /** A unified diff, or a sentence where there can be none. */
  diff: string;
}

export function kindOf({ before, after }: Change): ShownChange["kind"] {
  return before ? (after ? "modified" : "deleted") : "added";
}

export async function show(changes: readonly Change[], contentOf: Contents): Promise<ShownChange[]> {
  const shown: ShownChange[] = [];
  let room = MAX_CHARS.all;
  for (const change of worthShowing(changes).sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const diff =
      room > 0
        ? shorten(await diffOf(change, contentOf), MAX_CHARS.one)
        : "Too much changed to show this too.\n";
    room -= diff.length;
    shown.push({ path: change.path, kind: kindOf(change), diff });
  }
  return shown;
}

export async function diffOf(change: Change, contentOf: Contents): Promise<string> {
  const { path, before, after } = change;
  const reason = reasonToSkip(change);
  if (reason) return `Not recorded: ${reason}.\n`;
  if (before?.kind === "file" && after?.kind === "file" && before.hash === after.hash)
    return `Permissions ${before.mode.toString(8)} → ${after.mode.toString(8)}.\n`;
  const [from, to] = [await bytesOf(before, contentOf), await bytesOf(after, contentOf)];
  if (!from || !to) return "Its content is no longer kept, or is too large to show.\n";
  if ([from, to].some((bytes) => !isUtf8(bytes) || bytes.includes(0)))
    return `Binary content: ${from.length.toLocaleString("en-US")} → ${to.length.toLocaleString("en-US")} bytes.\n`;
  const [old, now] = [Buffer.from(from).toString(), Buffer.from(to).toString()];
  if (old === now) return (before ?? after)?.kind === "folder" ? "An empty folder.\n" : "An empty file.\n";
  const patch = createTwoFilesPatch(
    before ? posix.join("a", path) : "/dev/null",
    after ? posix.join("b", path) : "/dev/null",
    old,
    now,
    undefined,
    undefined,
    { context: 3, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_EDITS },
  );
  const marked = (text: string, mark: string): string => text.replace(/^(?=.)/gms, mark);
  return patch ?? `${marked(old, "-")}\n${marked(now, "+")}`;
}

/** The diff of writing some bytes, or none, to a real path. */
export function diffOfWrite(real: string, content: Uint8Array | undefined): Promise<string> {
  const [before, after] = [look(dirname(real), basename(real)), content && fileOf(content, 0, 0)];
  const change = { path: basename(real), before: before.version, after: after?.version ?? null, time: 0 };
  const isOld = (hash: string): boolean => before.version?.kind === "file" && before.version.hash === hash;
  return diffOf(change, async (hash) => (isOld(hash) ? before.bytes : content));
}

async function bytesOf(version: Version, contentOf: Contents): Promise<Uint8Array | undefined> {
  if (version?.kind === "file") return contentOf(version.hash);
  return Buffer.from(version?.kind === "link" ? `A link to ${version.target}\n` : "");
}
