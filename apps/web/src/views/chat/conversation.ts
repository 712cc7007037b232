import type { RuntimeEvent, StoredEntry } from "@openclaw/core";

/** The answer to an input that ran no turn, such as a slash command. No transcript holds it. */
export interface Aside {
  key: string;
  /** The entry that it follows. */
  seq: number;
  text: string;
  /** Set when it failed. */
  code: string | undefined;
}

export interface Conversation {
  sessionId: string;
  /** Sessions that the key has moved on from, whose last events may still arrive. */
  former: string[];
  entries: StoredEntry[];
  hasMore: boolean;
  asides: Aside[];
  /** The reply so far. */
  text: string;
  thinking: string;
  running: boolean;
}

export const BLANK: Conversation = {
  sessionId: "",
  former: [],
  entries: [],
  hasMore: false,
  asides: [],
  text: "",
  thinking: "",
  running: false,
};

const SILENT = { text: "", thinking: "" };

export function hear(before: Conversation, event: RuntimeEvent): Conversation {
  const { sessionId } = event.session;
  if (before.former.includes(sessionId)) return before;
  const now =
    sessionId === before.sessionId
      ? before
      : { ...BLANK, sessionId, former: [...before.former, before.sessionId] };
  switch (event.type) {
    case "delta":
      return { ...now, [event.kind]: now[event.kind] + event.text };
    case "retract":
      return { ...now, ...SILENT };
    case "entry": {
      const { seq, entry } = event;
      const next = { ...now, entries: [...now.entries, { seq, entry }] };
      if (entry.type === "turn_ended") return { ...next, ...SILENT, running: false };
      if (entry.type === "assistant") return { ...next, ...SILENT };
      return entry.type === "user" && entry.from ? { ...next, running: true } : next;
    }
    case "result": {
      const { turnId, inputs, text, error, notices, status } = event.result;
      // Of a turn, all is in the transcript but the notices that came after its end.
      const isNews = (notice: string): boolean =>
        !now.entries.some(({ entry }) => entry.type === "notice" && entry.text === notice);
      const said = (turnId ? notices.filter(isNews) : [text, error?.message, ...notices])
        .filter(Boolean)
        .join("\n");
      // A queued message that was stopped stays in the transcript as unsent, which says enough.
      if (!said || (!turnId && status === "aborted")) return now;
      const aside = {
        key: inputs.join(),
        seq: now.entries.at(-1)?.seq ?? 0,
        text: said,
        code: !turnId && status === "error" ? (error?.code ?? "") : undefined,
      };
      return { ...now, asides: [...now.asides, aside] };
    }
  }
}
