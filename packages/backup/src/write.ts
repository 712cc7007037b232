import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type FileHandle, mkdir, mkdtemp, open, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { OpenClawError } from "@openclaw/core";
import { Header, Pax } from "tar";
import { FORMAT, MANIFEST, type Manifest, ROOT } from "./manifest.js";
import { type Item, type Snapshot, type Treatment, takeSnapshot } from "./snapshot.js";

const BLOCK = 512;
const CHUNK = 1024 * 1024;
const NEWLINE = 10;
/** The highest level of zlib's fast method. The default makes a large backup much slower, and little smaller. */
const GZIP_LEVEL = 3;

export interface BackupOptions {
  root: string;
  /** The `.tar.gz` to write. It must not exist. */
  output: string;
  /** Gets each path under `root`, relative and with `/`. */
  treat(path: string): Treatment;
  withSecrets: boolean;
  /** What else the reader of the backup should know is not in it. */
  leftOut?: Manifest["leftOut"];
  onProgress?(done: number, total: number): void;
}

/** Writes the archive whole or not at all, in bounded memory. */
export async function writeBackup(options: BackupOptions): Promise<Manifest> {
  const { root, output, treat, withSecrets, onProgress } = options;
  if (existsSync(output))
    throw new OpenClawError("backup_exists", `${output} exists already. Choose another name.`);
  const scratch = await mkdtemp(join(tmpdir(), "openclaw-backup-"));
  const draft = `${output}.${process.pid}.tmp`;
  try {
    const snapshot = takeSnapshot(root, scratch, treat);
    const { links } = snapshot;
    const leftOut = [...(options.leftOut ?? []), ...snapshot.leftOut];
    const createdAt = new Date().toISOString();
    const manifest: Manifest = { format: FORMAT, createdAt, withSecrets, files: [], links, leftOut };
    await mkdir(dirname(output), { recursive: true });
    const file = await open(draft, "w", 0o600);
    await pipeline(
      blocks(snapshot, manifest, onProgress),
      createGzip({ level: GZIP_LEVEL }),
      file.createWriteStream({ flush: true }),
    );
    await rename(draft, output);
    return manifest;
  } finally {
    await Promise.all([scratch, draft].map((path) => rm(path, { recursive: true, force: true })));
  }
}

/** The tar stream. Each file enters `manifest` as it passes. */
async function* blocks(
  { items }: Snapshot,
  manifest: Manifest,
  onProgress: BackupOptions["onProgress"],
): AsyncGenerator<Buffer> {
  for (const [index, item] of items.entries()) {
    onProgress?.(index, items.length);
    const { path, source, stats } = item;
    if (source === undefined) {
      yield header({ path: `${ROOT}${path}/`, type: "Directory", size: 0, mode: 0o700, mtime: stats.mtime });
      continue;
    }
    const file = await open(source).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
      manifest.leftOut.push({ path, reason: "It was deleted while the backup was made." });
    });
    if (!file) continue;
    try {
      const size = await sizeOf(item, file);
      const hash = createHash("sha256");
      yield header({
        path: ROOT + path,
        type: "File",
        size,
        mode: (stats.mode & 0o100) | 0o600,
        mtime: stats.mtime,
      });
      for (let position = 0; position < size; ) {
        const chunk = await read(file, position, Math.min(CHUNK, size - position));
        if (chunk.length === 0)
          throw new OpenClawError("backup_failed", `${source} shrank while it was read. Try again.`);
        hash.update(chunk);
        position += chunk.length;
        yield chunk;
      }
      yield padding(size);
      manifest.files.push({ path, sha256: hash.digest("hex") });
    } finally {
      await file.close();
    }
  }
  const text = Buffer.from(JSON.stringify(manifest, null, 1));
  yield header({ path: MANIFEST, type: "File", size: text.length, mode: 0o600, mtime: new Date() });
  yield Buffer.concat([text, padding(text.length), Buffer.alloc(2 * BLOCK)]);
}

/** Another process may have been in the middle of a log's line, which is then taken to its end. */
async function sizeOf({ isLog, stats }: Item, file: FileHandle): Promise<number> {
  const { size } = await file.stat();
  if (!isLog || stats.size >= size) return size;
  for (let position = Math.max(0, stats.size - 1); position < size; position += CHUNK) {
    const end = (await read(file, position, CHUNK)).indexOf(NEWLINE);
    if (end >= 0) return position + end + 1;
  }
  return size;
}

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

function header(fields: {
  path: string;
  type: "File" | "Directory";
  size: number;
  mode: number;
  mtime: Date;
}): Buffer {
  const block = Buffer.alloc(BLOCK);
  const needsPax = new Header(fields).encode(block);
  return needsPax
    ? Buffer.concat([new Pax({ path: fields.path, size: fields.size }).encode(), block])
    : block;
}

function padding(size: number): Buffer {
  return Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);
}
