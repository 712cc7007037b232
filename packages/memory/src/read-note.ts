import { posix } from "node:path";
import type { WorkspaceFiles } from "@openclaw/core";

const DEFAULT_LINES = 120;
const MAX_CHARS = 12_000;

/** Office marks an open document with a file of its own, whose name starts with `~$`. */
export const isDocument = (path: string): boolean =>
  /^memory\/.+\.(pdf|docx|xlsx?|pptx|hwpx?)$/i.test(path) && !path.includes("/~$");

export const isNote = (path: string): boolean => /^(memory\/.+|memory)\.md$/i.test(path) || isDocument(path);

/** The result of `memory_get`. */
export async function readNote(
  files: WorkspaceFiles,
  { path: given, from = 1, lines = DEFAULT_LINES }: { path: string; from?: number; lines?: number },
): Promise<object> {
  const path = posix.normalize(given);
  const refusal = { status: "error", code: "MEMORY_PATH_NOT_ALLOWED" };
  if (!isNote(path))
    return { ...refusal, error: "Give MEMORY.md or a Markdown file or document under memory/." };
  const file = await files.read(path);
  if (!file) return { status: "not_found", path, text: "" };
  if ("problem" in file) return { ...refusal, error: file.problem };

  const all = file.text.replace(/\n$/, "").split("\n");
  const wanted = all.slice(from - 1, from - 1 + lines).join("\n");
  const lastBreak = wanted.lastIndexOf("\n", MAX_CHARS);
  const text = wanted.length <= MAX_CHARS ? wanted : wanted.slice(0, lastBreak > 0 ? lastBreak : MAX_CHARS);
  const count = from > all.length ? 0 : text.split("\n").length;
  const nextFrom = from + count <= all.length ? from + count : undefined;
  const truncated = nextFrom !== undefined || text !== wanted || undefined;
  return { status: "ok", path, text, from, lines: count, truncated, nextFrom };
}
