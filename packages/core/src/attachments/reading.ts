import type { ImageBlock } from "../model/messages.js";

/** What a model can take of a document or a picture. */
export interface Reading {
  /** `picture`, or a document's usual extension. */
  format: string;
  /** Markdown. Empty for a picture. */
  text: string;
  /** The picture within providers' limits, or the pages of a document that are only scans. */
  images: ImageBlock[];
}

/** Gives undefined for any other kind of file. Rejects, with the reason, for one that it knows and cannot read. */
export type MediaReader = (
  bytes: Uint8Array,
  about: { name: string; signal?: AbortSignal | undefined },
) => Promise<Reading | undefined>;
