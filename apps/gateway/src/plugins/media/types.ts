import { extname } from "node:path";

export const UNKNOWN_TYPE = "application/octet-stream";

/** The kinds of file that a browser shows without running anything of theirs. */
const BY_EXTENSION = new Map(
  Object.entries({
    png: "image/png",
    jpg: "image/jpeg",
    jpeg: "image/jpeg",
    gif: "image/gif",
    webp: "image/webp",
    ogg: "audio/ogg",
    oga: "audio/ogg",
    opus: "audio/ogg",
    mp3: "audio/mpeg",
    m4a: "audio/mp4",
    wav: "audio/wav",
    flac: "audio/flac",
    aac: "audio/aac",
    amr: "audio/amr",
    webm: "audio/webm",
    txt: "text/plain",
    md: "text/plain",
    log: "text/plain",
  }),
);

export function typeOf(name: string): string {
  return BY_EXTENSION.get(extname(name).slice(1).toLowerCase()) ?? UNKNOWN_TYPE;
}

export function extensionOf(mimeType: string): string | undefined {
  const usual = mimeType.replace("/x-", "/").replace("/mp3", "/mpeg").replace("/m4a", "/mp4");
  return [...BY_EXTENSION].find(([, type]) => type === usual)?.[0];
}

export function isHarmless(mimeType: string): boolean {
  return [...BY_EXTENSION.values()].includes(mimeType);
}
