import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { StoredLine } from "@openclaw/core";
import { ifPresent } from "./files.js";

const FIRST_CHUNK = 8 * 1024;
const LARGEST_CHUNK = 512 * 1024;
const NEWLINE = 10;

/** `seq` is the offset at which the next line starts. Only a file's last line can lack its newline. */
export interface FileLine extends StoredLine {
  ended: boolean;
}

export async function* linesForwards(path: string, offset = 0): AsyncGenerator<FileLine> {
  const file = openToRead(path);
  if (file === undefined) return;
  try {
    let parts: Buffer[] = [];
    let position = offset;
    for (let size = FIRST_CHUNK; ; size = await nextChunkSize(size)) {
      const chunk = readChunk(file, position, size);
      if (chunk.length === 0) break;
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        yield { seq: position + end + 1, text: joined([...parts, chunk.subarray(start, end)]), ended: true };
        parts = [];
        start = end + 1;
      }
      if (start < chunk.length) parts.push(chunk.subarray(start));
      position += chunk.length;
    }
    if (parts.length > 0) yield { seq: position + 1, text: joined(parts), ended: false };
  } finally {
    closeSync(file);
  }
}

export async function* linesBackwards(path: string): AsyncGenerator<FileLine & { start: number }> {
  const file = openToRead(path);
  if (file === undefined) return;
  try {
    const length = fstatSync(file).size;
    if (length === 0) return;
    let ended = readChunk(file, length - 1, 1)[0] === NEWLINE;
    let position = ended ? length - 1 : length;
    let seq = position + 1;
    let parts: Buffer[] = [];
    for (let size = FIRST_CHUNK; position > 0; size = await nextChunkSize(size)) {
      const from = Math.max(0, position - size);
      let chunk = readChunk(file, from, position - from);
      position = from;
      for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = chunk.lastIndexOf(NEWLINE)) {
        const start = from + at + 1;
        yield { seq, start, ended, text: joined([chunk.subarray(at + 1), ...parts]) };
        [seq, ended, parts, chunk] = [start, true, [], chunk.subarray(0, at)];
      }
      parts.unshift(chunk);
    }
    yield { seq, start: 0, ended, text: joined(parts) };
  } finally {
    closeSync(file);
  }
}

export function readChunk(file: number, position: number, size: number): Buffer {
  const buffer = Buffer.allocUnsafe(size);
  return buffer.subarray(0, readSync(file, buffer, 0, size, position));
}

function openToRead(path: string): number | undefined {
  return ifPresent(path, () => openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW));
}

/** Most readers want a line or two. One that wants a great many must not starve other sessions. */
async function nextChunkSize(size: number): Promise<number> {
  if (size >= LARGEST_CHUNK) await letOthersRun();
  return Math.min(size * 4, LARGEST_CHUNK);
}

function joined(parts: Buffer[]): string {
  return (parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts)).toString();
}
