import type { HistoryEntry } from "../log/entries.js";
import { textOf } from "../model/messages.js";

const MAX_RULE_CHARS = 300;
const MAX_TOTAL_CHARS = 2000;

const ENGLISH =
  /^(?:please |and |but |also,? )*(?:do not|don['’]t|never|always|only|make sure|ask (?:me )?(?:before|first))\b|\b(?:from now on|until I|unless I|without (?:asking|my)|you must|you should (?:never|always))\b/i;
const KOREAN =
  /지\s?(?:마(?:라|세요|십시오|요)?(?![가-힣])|말(?:아|고|\s?것))|면 안\s?(?:돼|된다|됩니다)|금지|(?:^|\s)(?:절대로?|항상|반드시|앞으로는?|이제부터는?)\s/;

/**
 * Adds the owner's rule-like sentences to those kept so far. A summary may drop "do not push until I say so",
 * and the user may not have pinned it, so code keeps it. This is a net under pins, and only a heuristic.
 */
export function keepRules(kept: readonly string[], summarised: readonly HistoryEntry[]): string[] {
  const found = summarised.flatMap((entry) => {
    if (entry.type !== "user") return [];
    const origin = entry.from?.origin;
    if (origin && (origin.source !== "user" || origin.sender !== "owner")) return [];
    return textOf(entry.content)
      .split(/(?<=[.!?。])\s+|\n/)
      .map((sentence) => sentence.trim())
      .filter((sentence) => sentence.length <= MAX_RULE_CHARS && !sentence.endsWith("?"))
      .filter((sentence) => ENGLISH.test(sentence) || KOREAN.test(sentence.normalize()));
  });
  // When there are too many, the first ones and the latest ones matter most.
  const rules = [...new Set([...kept, ...found])];
  const first = within(rules, MAX_TOTAL_CHARS / 2);
  const latest = within(rules.slice(first.length).reverse(), MAX_TOTAL_CHARS / 2).reverse();
  return [...first, ...latest];
}

function within(sentences: readonly string[], chars: number): string[] {
  let left = chars;
  return sentences.filter((sentence) => {
    left -= sentence.length;
    return left >= 0;
  });
}
