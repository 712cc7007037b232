import type { MediaReader } from "@openclaw/core";

export interface MediaOptions {
  /** Keeps the text of documents, so that reading on does not parse them again. */
  cacheDir?: string | undefined;
  /** For one file. 60 seconds and 1024 MiB by default. */
  timeoutSeconds?: number | undefined;
  memoryMb?: number | undefined;
}

/** Making one loads nothing. A parser is loaded, in another process, when a file of its format is read. */
export function mediaReader(options: MediaOptions = {}): MediaReader {
  return async (bytes, about) => (await import("./read.js")).read(bytes, about, options);
}
