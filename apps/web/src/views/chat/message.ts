import { useRef } from "preact/hooks";
import { useDraft } from "../../ui/draft.js";

/** `randomUUID` is missing from pages that a phone opens over plain HTTP. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

export interface Message {
  text: string;
  /** It stays with the text, so that sending again after a lost connection cannot run it twice. */
  key: string;
  write(text: string): void;
  /** Takes out what the gateway has acknowledged, and leaves whatever was typed since. */
  sent(text: string): void;
}

/** The message that is being written in one session. */
export function useMessage(sessionKey: string): Message {
  const [draft, setDraft] = useDraft<{ text: string; key: string }>(`message ${sessionKey}`);
  const { text = "", key = newKey() } = draft ?? {};
  const latest = useRef(text);
  latest.current = text;
  const write = (text: string): void => {
    latest.current = text;
    setDraft(text ? { text, key: newKey() } : undefined);
  };
  return {
    text,
    key,
    write,
    sent: (sent) => latest.current.startsWith(sent) && write(latest.current.slice(sent.length).trimStart()),
  };
}
