import { koreanError, translate } from "./translate.js";

/** Puts the product's own sentences, never a model's, in one language. What the catalogue lacks stays English. */
export interface Wording {
  /** Where the Korean leaves out a particular, the English follows it. */
  notice(text: string): string;
  /** A command's answer, line by line. */
  reply(text: string): string;
  /** Only the first line of a question is the product's. The rest is what is being approved. */
  question(text: string): string;
  /** What the code means, and then the English message. */
  error(code: string | undefined, message: string): string;
}

const ENGLISH: Wording = { notice: String, reply: String, question: String, error: (_, message) => message };

function notice(text: string): string {
  const found = translate(text);
  if (!found) return text;
  return found.isWhole ? found.korean : `${found.korean} (${text})`;
}

const KOREAN: Wording = {
  notice,
  reply: (text) => text.split("\n").map(notice).join("\n"),
  question: (text) => text.replace(/^.*/, notice),
  error: (code, message) =>
    translate(message) || !code ? notice(message) : `${koreanError(code)} (${message})`,
};

export function wordingFor(isKorean: boolean): Wording {
  return isKorean ? KOREAN : ENGLISH;
}

export function isKoreanLocale(env: Record<string, string | undefined>): boolean {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ko(?![a-z])/i.test(locale);
}
