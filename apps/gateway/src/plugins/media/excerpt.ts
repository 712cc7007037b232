import { estimateTokens } from "@openclaw/core";
import { head } from "@openclaw/internal";

/** As many whole lines as fit, and how to read on. */
export function excerpt(text: string, tokens: number, id: string): string {
  const lines = text.split(/(?<=\n)/);
  let room = tokens;
  const count = lines.findIndex((line) => {
    room -= estimateTokens(line);
    return room < 0;
  });
  if (count < 0) return text;
  const start = count > 0 ? lines.slice(0, count).join("") : `${head(text, Math.floor(tokens))}\n`;
  return `${start}[Cut in line ${count + 1} of ${lines.length}. To go on, read attachment:${id} with offset=${count + 1}.]`;
}
