import { createHash } from "node:crypto";
import {
  closeSync,
  createReadStream,
  existsSync,
  fsyncSync,
  futimesSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { messageOf, OpenClawError } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import { Parser, type ReadEntry } from "tar";
import { MANIFEST, type Manifest, parseManifest, ROOT } from "./manifest.js";

const MAX_MANIFEST_BYTES = 256 * 1024 * 1024;

/** Reads the whole archive and checks every file against the manifest. Throws `backup_damaged`. */
export function verifyBackup(archive: string): Promise<Manifest> {
  return readBackup(archive, undefined);
}

/**
 * Unpacks beside `target`, and puts the result in its place only once all of it has been checked.
 * With `replace`, what was there is moved aside and never deleted.
 */
export async function restoreBackup(
  archive: string,
  target: string,
  { replace = false } = {},
): Promise<{ manifest: Manifest; previous: string | undefined }> {
  const isTaken = existsSync(target) && readdirSync(target).length > 0;
  if (isTaken && !replace) {
    const message = `${target} is not empty. Add --force to move it aside, or --target to restore somewhere else.`;
    throw new OpenClawError("target_exists", message);
  }
  const place = existsSync(target) ? realpathSync(target) : target;
  mkdirSync(dirname(place), { recursive: true });
  const draft = realpathSync(mkdtempSync(`${place}.restoring-`));
  try {
    const manifest = await readBackup(archive, draft);
    for (const { path, target: leadsTo } of manifest.links) {
      const link = join(draft, checked(path));
      if (realpathSync(dirname(link)) !== dirname(link)) throw damaged(archive, `${path} lies behind a link`);
      symlinkSync(leadsTo, link);
    }
    const previous = isTaken
      ? `${place}.before-restore-${new Date().toISOString().replaceAll(":", "-")}`
      : undefined;
    if (previous) renameSync(place, previous);
    renameSync(draft, place);
    return { manifest, previous };
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

async function readBackup(archive: string, into: string | undefined): Promise<Manifest> {
  if (!statSync(archive, { throwIfNoEntry: false })?.isFile())
    throw new OpenClawError("backup_not_found", `There is no file ${archive}.`);
  const hashes = new Map<string, string>();
  const manifestParts: Buffer[] = [];
  let file: number | undefined;

  function take(entry: ReadEntry): void {
    if (entry.path === MANIFEST && entry.size <= MAX_MANIFEST_BYTES)
      return void entry.on("data", (chunk) => manifestParts.push(chunk));
    if (!entry.path.startsWith(ROOT) || !["File", "Directory"].includes(entry.type))
      throw new Error(`it holds ${entry.path}, which no backup does`);
    const path = checked(entry.path.slice(ROOT.length).replace(/\/$/, ""));
    if (entry.type === "Directory") {
      if (into) mkdirSync(join(into, path), { recursive: true, mode: 0o700 });
      return void entry.resume();
    }
    const hash = createHash("sha256");
    file = into ? openSync(join(into, path), "wx", ((entry.mode ?? 0) & 0o100) | 0o600) : undefined;
    entry.on("end", () => {
      hashes.set(path, hash.digest("hex"));
      if (file === undefined) return;
      futimesSync(file, new Date(), entry.mtime ?? new Date());
      fsyncSync(file);
      closeSync(file);
      file = undefined;
    });
    entry.on("data", (chunk) => {
      hash.update(chunk);
      if (file !== undefined) writeFileSync(file, chunk);
    });
  }

  try {
    // The parser calls back within `write`, so whatever fails in there is thrown here.
    const parser = new Parser({ strict: true, onReadEntry: take }).on("error", (error: Error) => {
      throw error;
    });
    await pipeline(createReadStream(archive), createGunzip(), async (chunks) => {
      for await (const chunk of chunks) parser.write(chunk);
    });
    if (manifestParts.length === 0) throw new Error("it has no manifest");
    const manifest = parseManifest(Buffer.concat(manifestParts).toString());
    const wrong = manifest.files.find(({ path, sha256 }) => hashes.get(path) !== sha256);
    if (wrong)
      throw new Error(`${wrong.path} is ${hashes.has(wrong.path) ? "not as it was saved" : "missing"}`);
    if (hashes.size !== manifest.files.length)
      throw new Error("it holds files that its manifest does not name");
    for (const { path } of manifest.links) checked(path);
    return manifest;
  } catch (error) {
    // A full disk is no fault of the archive.
    throw OpenClawError.is(error) || recordOf(error).syscall ? error : damaged(archive, messageOf(error));
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function checked(path: string): string {
  if (!path.split(/[\\/]/).some((part) => part === ".." || part === "")) return path;
  throw new Error(`the path ${path} leads out of it`);
}

function damaged(archive: string, cause: string): OpenClawError {
  return new OpenClawError(
    "backup_damaged",
    `${archive} is damaged, or is no backup: ${cause}. Nothing was changed.`,
  );
}
