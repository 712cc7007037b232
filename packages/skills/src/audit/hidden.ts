/** Invisible characters with an honest use: in emoji and flags, and between letters of scripts that join. */
const HONEST =
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D|(?<=\p{Emoji})[\uFE0E\uFE0F]|(?<=[\p{sc=Arabic}\p{sc=Hebrew}\u0900-\u0DFF])[\u200C-\u200F]|[\t\r\n\f]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
/** These spell out text that only a model sees, or reorder what a person sees. */
const DECEPTIVE = /[\u{E0000}-\u{E007F}\u202D\u202E]|[\u{E0100}-\u{E01EF}]{2}/u;

export function hiddenIn(line: string): "block" | "review" | undefined {
  if (line.search(INVISIBLE) < 0) return undefined;
  const rest = line.replace(HONEST, "");
  if (DECEPTIVE.test(rest)) return "block";
  return rest.search(INVISIBLE) < 0 ? undefined : "review";
}

/** The line as a model or a shell would take it, with nothing left to split a word. */
export function withoutInvisible(line: string): string {
  return line.replaceAll("\t", " ").replace(INVISIBLE, "").normalize("NFKC");
}

/** Makes a stranger's text safe to print on a terminal, and shows what it hides. */
export function visible(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => (hiddenIn(line) || line.includes("\r") ? line.replace(INVISIBLE, spell) : line))
    .join("\n");
}

function spell(character: string): string {
  return character === "\t"
    ? character
    : `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
}
