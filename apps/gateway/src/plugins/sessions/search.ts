import { type Session, textOf } from "@openclaw/core";
import { foldName, head, tail } from "@openclaw/internal";
import type { PluginContext } from "../../plugin.js";

const CHARS = { before: 40, after: 100 };

/** The text around the newest match, if every one of the folded `words` was said somewhere in the session. */
export async function searchSession(
  { runtime }: PluginContext,
  session: Session,
  words: readonly string[],
): Promise<string | undefined> {
  let missing = words;
  let snippet: string | undefined;
  for await (const { entry } of runtime.sessions.entriesBackwards(session)) {
    if (entry.type !== "user" && entry.type !== "assistant") continue;
    const text = textOf(entry.content).normalize().trim();
    const folded = foldName(text);
    const found = missing.find((word) => folded.includes(word));
    if (found === undefined) continue;
    snippet ??= around(text, folded.indexOf(found));
    missing = missing.filter((word) => !folded.includes(word));
    if (missing.length === 0) return snippet;
  }
  return undefined;
}

function around(text: string, at: number): string {
  const shown = tail(text.slice(0, at), CHARS.before) + head(text.slice(at), CHARS.after);
  return `${at > CHARS.before ? "…" : ""}${shown.replace(/\s+/g, " ")}${text.length - at > CHARS.after ? "…" : ""}`;
}
