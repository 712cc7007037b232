/** The scripts that put no space after a word, with their punctuation. */
const CJK =
  /[\p{scx=Han}\p{scx=Hangul}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\u3000-\u303f\uff01-\uff65]/u;
const EDGE_PUNCTUATION = /^[\p{P}\p{S}]|[\p{P}\p{S}]$/u;
const MARKED = {
  strong: /^\*\*(\*[^\s*][^*\n]*\*|[^\s*](?:[^*\n]|\*(?!\*))*?)\*\*(?!\*)/u,
  em: /^\*([^\s*][^*\n]*)\*(?!\*)/u,
  del: /^~~([^\s~][^~\n]*)~~/u,
};

export type Emphasis = keyof typeof MARKED;

/**
 * The emphasis with which `source` starts, where CommonMark would miss it: it wants a space outside a mark that has
 * punctuation inside it, and Korean has a particle there.
 */
export function unspacedEmphasis(
  type: Emphasis,
  source: string,
  before = "",
): { raw: string; text: string } | undefined {
  const [raw, text] = MARKED[type].exec(source) ?? [];
  if (!raw || !text || /\s$/.test(text) || !EDGE_PUNCTUATION.test(text)) return undefined;
  // With an odd number of backticks, the closing mark is inside code.
  if (text.split("`").length % 2 === 0) return undefined;
  if (!CJK.test(before + text + source.slice(raw.length, raw.length + 2))) return undefined;
  return { raw, text };
}

/** One tilde marks a range, as in 3~4일, so striking out takes two. */
export function mayStrikeOut(source: string): boolean {
  return source.startsWith("~~");
}
