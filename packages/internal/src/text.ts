/** The start of a text, at most `length` UTF-16 units long, never ending inside a surrogate pair. */
export function head(text: string, length: number): string {
  return text.slice(0, splitsPair(text, length) ? length - 1 : length);
}

/** The end of a text, at most `length` UTF-16 units long, never starting inside a surrogate pair. */
export function tail(text: string, length: number): string {
  const start = Math.max(0, text.length - length);
  return text.slice(splitsPair(text, start) ? start + 1 : start);
}

/** Cuts the middle out of a long text and says how much went. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = head(text, Math.floor(limit * 0.75));
  const end = tail(text, Math.floor(limit * 0.25));
  return `${start}\n[… ${text.length - start.length - end.length} characters left out …]\n${end}`;
}

/** "1 file", "2 files". */
export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** A short fingerprint for noticing that a text changed (two 32-bit FNV-1a lanes). It resists no attacker. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x01000193);
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}

function splitsPair(text: string, index: number): boolean {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff;
}

/** JSON with every object's keys in order, so that equal values give equal texts. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** A text as one word of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./:@-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
