import { OpenClawError } from "@openclaw/core";
import { decodeText } from "@openclaw/internal";

/** A text file with the habits of whoever saved it, which an edit has to keep. */
export interface TextFile {
  text: string;
  bom: boolean;
  eol: "\n" | "\r\n";
}

/** Refuses what is not UTF-8, because saving it again would damage it. */
export function textFileOf(bytes: Uint8Array, path: string): TextFile {
  const text = decodeText(bytes);
  if (text === undefined)
    throw new OpenClawError(
      "not_utf8",
      `${path} is not UTF-8 text. Convert it first, for example with iconv.`,
    );
  const bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return { text, bom, eol: text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n" };
}

export function encodeText({ text, bom }: TextFile): Uint8Array {
  return Buffer.from(bom ? `\uFEFF${text}` : text);
}

export function withEol(text: string, eol: string): string {
  return text.replace(/\r?\n/g, eol);
}
