import { callsOf, type Entry, type Session, type Sessions, textOf } from "@openclaw/core";
import { COMMAND_NEWS } from "../tools/api.js";

const LINK = /https?:\/\/[^\s"<>\\`]+/gi;
/** How people write an address in a message. */
const BARE = /(?<![\w@/.:-])[a-z0-9-]+(\.[a-z0-9-]+)+(\/[^\s"<>\\`]*)?/gi;

/**
 * Whether an address stands, whole, in the owner's words or in outside text that the session has read. Such an address
 * can carry nothing that the model chose. One that the model wrote first does not count, since results echo requests.
 */
export async function wasGiven(
  url: URL,
  session: Session,
  sessions: Sessions,
  outsideTools: ReadonlySet<string>,
): Promise<boolean> {
  const wanted = plain(url);
  const echo = loose(wanted.replace(/^https?:\/\//, "").replace(/\/$/, ""));
  let isGiven = false;
  let isBeforeExposure = false;
  for await (const { entry } of sessions.entriesBackwards(session)) {
    if (entry.type === "checkpoint" && entry.summary === "" && entry.firstKeptId === undefined) break;
    if (entry.type === "exposed") isBeforeExposure = true;
    if (
      entry.type === "user" &&
      isPersons(entry, isBeforeExposure) &&
      holds(textOf(entry.content), wanted, true)
    )
      return true;
    if (entry.type === "tool_result" && !entry.isError && outsideTools.has(entry.toolName))
      isGiven ||= holds(textOf(entry.content), wanted, false);
    if (entry.type === "assistant" && isGiven)
      isGiven = !callsOf(entry.content).some((call) => loose(JSON.stringify(call.arguments)).includes(echo));
  }
  return isGiven;
}

/** Another session's words and a command's output are a model's own work. */
function isPersons({ from }: Extract<Entry, { type: "user" }>, isBeforeExposure: boolean): boolean {
  return (
    isBeforeExposure ||
    !(
      from?.origin.source === "subagent" ||
      from?.key.startsWith(COMMAND_NEWS) ||
      from?.key.startsWith("allowed:")
    )
  );
}

function holds(text: string, wanted: string, isTyped: boolean): boolean {
  const bare = isTyped
    ? (text.match(BARE) ?? []).flatMap((found) => [`https://${found}`, `http://${found}`])
    : [];
  return [...(text.replaceAll("](", "] (").match(LINK) ?? []), ...bare].some((found) =>
    endingsOf(found).some((candidate) => {
      const url = URL.parse(candidate);
      return url !== null && plain(url) === wanted;
    }),
  );
}

/** A link runs into the punctuation around it, and in Korean into the particle that follows. */
function endingsOf(found: string): string[] {
  const cut = found.replace(/(?<=[\w/=])[가-힣]{1,4}[.,!?]?$/, "");
  return [
    found,
    cut,
    cut.replace(/[.,;:!?*'\])]{1,5}$/, ""),
    found.replace(/\)[^)]*$/, ""),
    found.replace(/\).*$/, ""),
  ];
}

function plain({ href }: URL): string {
  return href.replace(/#.*/, "");
}

function loose(text: string): string {
  return text
    .replace(/(%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString())
    .toLowerCase();
}
