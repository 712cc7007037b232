const TOKENS = ["NO_REPLY", "HEARTBEAT_OK"];
/** Models like to dress a token up in emphasis or a full stop. */
const DRESSED = `[*_\`]{0,3}(?:${TOKENS.join("|")})[*_\`.!]{0,4}`;
const ONLY_TOKEN = new RegExp(`^${DRESSED}$`, "i");
const AT_EDGE = new RegExp(`^${DRESSED}(?=\\s)|(?<=\\s)${DRESSED}$`, "g");
const TAG = /\[\[ {0,2}(?:reply_to_current|reply_to ?: ?([^\]\s]{1,64})|(audio_as_voice)) {0,2}\]\] ?/gi;
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;

export interface Reply {
  /** Empty for a silent reply. */
  text: string;
  /** Paths and URLs to attach. */
  media: string[];
  /** A message id, or `current` for the message being answered. */
  replyTo?: string | undefined;
  asVoice?: boolean | undefined;
}

/** Separates what a model says to the reader from what it says to the channel. Code blocks are left as they are. */
export function parseReply(raw: string): Reply {
  const reply: Reply = { text: "", media: [] };
  const kept: string[] = [];
  let fence: string | undefined;
  for (const line of raw.split(/\r?\n/)) {
    const [, marks, after = ""] = FENCE.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence) && !after.trim()) fence = undefined;
      kept.push(line);
      continue;
    }
    if (!after.includes("`")) fence = marks;
    const rest = line.replace(TAG, (_, id: string | undefined, voice: string | undefined) => {
      if (voice) reply.asVoice = true;
      else reply.replyTo = id ?? "current";
      return "";
    });
    const source = /^\s*MEDIA:(.*)$/.exec(rest)?.[1]?.trim();
    if (source) reply.media.push(source.replace(/^([`"'])(.*)\1$/, "$2"));
    else if (source === undefined && !ONLY_TOKEN.test(rest.trim())) kept.push(rest);
  }
  return { ...reply, text: kept.join("\n").trim().replace(AT_EDGE, "").trim() };
}

/** True when a model chose to say nothing, as opposed to having said nothing. */
export function hasSilentToken(raw: string): boolean {
  return TOKENS.some((token) => raw.toUpperCase().includes(token));
}

/** What can be shown of a reply that is still being written: everything but an end that may yet become a token. */
export function visibleSoFar(raw: string): string {
  const text = raw.replace(/\[(?:\[[^\]\n]{0,80}\]?)?$/, "");
  const [word = ""] = /\S*$/.exec(text.slice(-80).replace(TAG, "")) ?? [];
  const start = word.replace(/^[*_`]+/, "").toUpperCase();
  const isOpen = [...TOKENS, "MEDIA:"].some((token) => token.startsWith(start));
  return parseReply(isOpen && text.endsWith(word) ? text.slice(0, text.length - word.length) : text).text;
}
