const utf8 = new TextDecoder("utf-8", { fatal: true });

export const NOT_UTF8 = "it is not UTF-8 text; save it as UTF-8";

/** Text without its BOM, or undefined for bytes that are not UTF-8. UTF-16 gives itself away by its NULs. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return bytes.includes(0) ? undefined : utf8.decode(bytes);
  } catch {
    return undefined;
  }
}
