import { randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { messageOf, OpenClawError } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import { renameOver } from "@openclaw/internal/disk";

// Small reads and writes are synchronous, which is several times cheaper than a trip through the thread pool.
// Only waiting for the disk to flush is not.

export const PRIVATE_FILE = 0o600;

export const flush = promisify(fsync);

const ADVICE: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space and try again; nothing that was saved is lost.",
  EDQUOT: "the disk quota is used up. Free some space and try again; nothing that was saved is lost.",
  EROFS: "the file system is read-only. Set OPENCLAW_STATE_DIR to a copy that can be written.",
  EACCES: "permission is denied. Check its owner and mode.",
  ELOOP: "it is a symbolic link, which could lead to another agent's data. Put the file itself there.",
};

export function storageError(error: unknown, path: string): OpenClawError {
  if (OpenClawError.is(error)) return error;
  const cause = ADVICE[codeOf(error) ?? ""] ?? messageOf(error);
  return new OpenClawError("storage_failed", `Cannot use ${path}: ${cause}`, { cause: error });
}

/** Puts a system error about the disk into words that say what to do. Any other error stays as it is. */
export function explainDiskError(error: unknown): unknown {
  const code = codeOf(error);
  if (code === "ENOSPC" || code === "EDQUOT" || code === "EROFS")
    return storageError(error, (error as NodeJS.ErrnoException).path ?? "the disk");
  return error;
}

/** Whether a little can be written in a folder just now. Free space says nothing of quotas or read-only mounts. */
export function canWriteIn(folder: string): boolean {
  const probe = join(folder, `.probe-${process.pid}.tmp`);
  try {
    writeFileSync(probe, Buffer.alloc(8192), { mode: PRIVATE_FILE });
    return true;
  } catch {
    return false;
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

/** Undefined when the path does not exist. */
export function ifPresent<T>(path: string, use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw storageError(error, path);
  }
}

export function readText(path: string): string | undefined {
  return ifPresent(path, () => readFileSync(path, "utf8"));
}

export function listNames(directory: string): string[] {
  return ifPresent(directory, () => readdirSync(directory)) ?? [];
}

export function makeDirectory(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw storageError(error, path);
  }
}

/** Opens a private file for writing, making its directory on first need. */
export function createFile(path: string, flags: string | number): number {
  const open = (): number | undefined => ifPresent(path, () => openSync(path, flags, PRIVATE_FILE));
  const opened = open();
  if (opened !== undefined) return opened;
  makeDirectory(dirname(path));
  return open() ?? openSync(path, flags, PRIVATE_FILE);
}

/** A new name is durable only once its directory is. Windows cannot open directories, and does not need this. */
export async function flushDirectory(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const directory = openSync(path, "r");
  await flush(directory).finally(() => closeSync(directory));
}

/** Replaces a file durably. A reader, or a crash, sees the old content or the new, never a mixture. */
export async function replaceFile(
  path: string,
  content: string | Uint8Array | AsyncIterable<string>,
): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  const file = createFile(draft, "wx");
  try {
    if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(file, content);
    else for await (const part of content) writeFileSync(file, part);
    await flush(file);
    await renameOver(draft, path);
    await flushDirectory(dirname(path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw storageError(error, path);
  } finally {
    closeSync(file);
  }
}

/** The time as it appears in the names of archives. */
export function fileStamp(): string {
  return new Date().toISOString().replaceAll(":", "-");
}
