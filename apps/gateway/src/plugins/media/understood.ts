import type { SentFile } from "./api.js";

export type Named = SentFile & { id: string; name: string; mimeType: string };

/** What became of a file. `note` goes into the log, so it is short. */
export interface Understood {
  text?: string;
  images?: { mimeType: string; data: string }[];
  note?: string;
  notice?: string | undefined;
}
