export const NOT_UTF8 = "it is not UTF-8 text; save it as UTF-8";

/** Text without its BOM, or undefined for bytes that are not UTF-8. UTF-16 gives itself away by its NULs. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return bytes.includes(0) ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A text as it reads on any system: with LF line ends, and with Hangul composed. */
export function tidyText(text: string): string {
  return text.replace(/\r\n?/g, "\n").normalize();
}
