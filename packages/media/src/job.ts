import type { ImageBlock } from "@openclaw/core";

export type DocumentFormat = "pdf" | "docx" | "xlsx" | "pptx" | "hwp" | "hwpx";

/** What the parsers' process is asked. */
export interface Job {
  format: DocumentFormat | "picture";
  bytes: Uint8Array;
  memoryBytes: number;
  /** For a picture, the value of its EXIF tag. */
  orientation?: number | undefined;
}

export interface Parsed {
  text: string;
  images: ImageBlock[];
}

export type Fault = "encrypted" | "damaged" | "expands" | "memory" | "time";

export type Outcome = Parsed | { fault: Fault };

/** The most that any provider takes of each picture when a request has many. */
export const MAX_EDGE = 2000;
/** Providers take up to 3.75 MiB of one picture, but a request has to hold all those of its session. */
export const MAX_PICTURE_BYTES = 1024 * 1024;
export const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;
