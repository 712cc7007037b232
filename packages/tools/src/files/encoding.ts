import { OpenClawError } from "@openclaw/core";

/** Decodes as UTF-8, or as the caller says. Bytes that do not fit are refused, never shown as something else. */
export async function decoded(
  bytes: Uint8Array,
  path: string,
  encoding: string | undefined,
): Promise<string> {
  const decoder = encoding ? await decoderFor(encoding) : new TextDecoder("utf-8", { fatal: true });
  try {
    const text = decoder.decode(bytes);
    if (!text.slice(0, 8192).includes("\0")) return text;
  } catch {
    // The refusal below covers this too.
  }
  const advice =
    'give its encoding, such as encoding="euc-kr" for Korean Excel, "shift_jis" or "utf-16le" for UTF-16';
  throw new OpenClawError(
    "not_utf8",
    `${path} is not ${encoding || "UTF-8"} text. It is binary, or in another encoding. If it is text, read it again and ${advice}.`,
  );
}

/** Node's own decoder lacks the syllables that Windows adds to EUC-KR. */
async function decoderFor(label: string): Promise<{ decode(bytes: Uint8Array): string }> {
  const { TextDecoder } = await import("@exodus/bytes/encoding.js");
  try {
    return new TextDecoder(label.replace(/^(cp|ms)949$/i, "euc-kr"), { fatal: true });
  } catch {
    throw new OpenClawError(
      "invalid_arguments",
      `"${label}" is no encoding. Give a WHATWG label, such as euc-kr.`,
    );
  }
}
