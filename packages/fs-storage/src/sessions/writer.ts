import { closeSync, constants, fdatasync, fstatSync, truncateSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import type { SessionWriter } from "@openclaw/core";
import { createFile, fileStamp, flushDirectory, replaceFile, storageError } from "../disk/files.js";
import { type FileLine, linesBackwards, readChunk } from "../disk/lines.js";
import type { Lock } from "../disk/lock.js";

const flushData = promisify(fdatasync);
const APPEND = constants.O_RDWR | constants.O_APPEND | constants.O_CREAT | constants.O_NOFOLLOW;

/** A last line with no newline was cut short by a crash, unless it is whole JSON that an editor saved so. */
export function isTorn({ ended, text }: FileLine): boolean {
  if (ended) return false;
  try {
    JSON.parse(text.trim());
    return false;
  } catch {
    return true;
  }
}

/** Opens a transcript for the holder of its lock. The file is made by the first append. */
export async function openWriter(path: string, lock: Lock): Promise<SessionWriter> {
  const notices = await mendEnd(path);
  let file: number | undefined;
  let size = 0;
  let isNew = false;

  return {
    notices,
    async append(lines, { flush = true } = {}) {
      if (file === undefined) {
        file = createFile(path, APPEND);
        size = fstatSync(file).size;
        isNew = size === 0;
      }
      let end = size;
      const seqs = lines.map((line) => {
        end += Buffer.byteLength(line) + 1;
        return end;
      });
      try {
        writeFileSync(file, lines.map((line) => `${line}\n`).join(""));
        if (flush) await Promise.all([flushData(file), isNew && flushDirectory(dirname(path))]);
      } catch (error) {
        // The caller is told that these lines were not saved, so no part of them may stay.
        try {
          truncateSync(path, size);
        } catch {}
        throw storageError(error, path);
      }
      isNew &&= !flush;
      size = end;
      return seqs;
    },
    async release({ unfinished = false } = {}) {
      if (file !== undefined) closeSync(file);
      file = undefined;
      lock.release(unfinished);
    },
  };
}

/** Makes the file end in a newline, so that the next line cannot fuse with a torn one. */
async function mendEnd(path: string): Promise<string[]> {
  for await (const last of linesBackwards(path)) {
    if (last.ended) break;
    const file = createFile(path, APPEND);
    try {
      if (!isTorn(last)) {
        writeFileSync(file, "\n");
        break;
      }
      const aside = `${path}.torn.${fileStamp()}`;
      await replaceFile(aside, readChunk(file, last.start, last.seq - last.start));
      // By its path, since Windows cannot shorten a file that is open for appending.
      truncateSync(path, last.start);
      return [`The transcript's last line was cut short, probably by a crash. It was set aside in ${aside}.`];
    } finally {
      closeSync(file);
    }
  }
  return [];
}
