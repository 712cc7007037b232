import { isUtf8 } from "node:buffer";
import { shorten } from "@openclaw/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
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
  const [old, now] = [await textOf(before, contentOf), await textOf(after, contentOf)];
  if (old === undefined || now === undefined) return "Binary content, or content that is no longer kept.\n";
  if (old === now) return (before ?? after)?.kind === "folder" ? "An empty folder.\n" : "An empty file.\n";
  const patch = (from: string, to: string, maxEditLength: number): string | undefined =>
    createTwoFilesPatch(
      before ? `a/${path}` : "/dev/null",
      after ? `b/${path}` : "/dev/null",
      from,
      to,
      undefined,
      undefined,
      {
        context: 3,
        headerOptions: FILE_HEADERS_ONLY,
        maxEditLength,
      },
    );
  const marked = (text: string, mark: string): string => text.replace(/^(?=.)/gms, mark);
  return patch(old, now, MAX_EDITS) ?? `${marked(old, "-")}\n${marked(now, "+")}`;
}

async function textOf(version: Version, contentOf: Contents): Promise<string | undefined> {
  if (version?.kind === "link") return `A link to ${version.target}\n`;
  if (version?.kind !== "file") return "";
  const bytes = await contentOf(version.hash);
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? Buffer.from(bytes).toString() : undefined;
}
