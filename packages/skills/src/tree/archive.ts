import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { crc32, gunzip } from "node:zlib";
import { messageOf, OpenClawError } from "@openclaw/core";
import { Parser, type ReadEntry } from "tar";
import yauzl from "yauzl";
import { entryGuard, MAX_BYTES, type Tree, unsafe } from "./tree.js";

const FILE_TYPE = 0o170000;
const ZIP_KINDS: Record<number, "file" | "folder"> = { 0: "file", 0o100000: "file", 0o040000: "folder" };

/** Reads a zip, tar or tar.gz in memory. */
export async function readArchive(bytes: Buffer): Promise<Tree> {
  const magic = bytes.subarray(0, 2).toString("hex");
  try {
    if (magic === "504b") return await readZip(bytes);
    return await readTar(
      magic === "1f8b" ? await promisify(gunzip)(bytes, { maxOutputLength: MAX_BYTES }) : bytes,
    );
  } catch (error) {
    if (OpenClawError.is(error)) throw error;
    if (error instanceof RangeError) throw unsafe(`it expands to more than ${MAX_BYTES / 2 ** 20} MiB`);
    throw new OpenClawError(
      "skill_archive",
      `This is not a whole zip, tar or tar.gz archive (${messageOf(error)}). Download it again.`,
    );
  }
}

async function readZip(bytes: Buffer): Promise<Tree> {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  const admit = entryGuard();
  const files = new Map<string, yauzl.Entry>();
  // Every stated size is checked before anything is inflated, and yauzl holds each entry to its stated size.
  for await (const entry of zip.eachEntry()) {
    // Info-ZIP and macOS write UTF-8 names without setting the flag that says so.
    const name = yauzl.getFileNameLowLevel(
      entry.generalPurposeBitFlag | 0x800,
      entry.fileNameRaw,
      entry.extraFields,
      false,
    );
    const kind = name.endsWith("/")
      ? "folder"
      : (ZIP_KINDS[(entry.externalFileAttributes >>> 16) & FILE_TYPE] ?? "other");
    if (entry.isEncrypted()) throw unsafe("it is protected by a password");
    const path = admit(name, kind, entry.uncompressedSize);
    if (kind === "file") files.set(path, entry);
  }
  const tree: Tree = new Map();
  for (const [path, entry] of files) {
    const data = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(data) !== entry.crc32) throw new Error(`${path} fails its checksum`);
    tree.set(path, { data, executable: ((entry.externalFileAttributes >>> 16) & 0o100) !== 0 });
  }
  return tree;
}

async function readTar(bytes: Buffer): Promise<Tree> {
  // The parser would inflate a second layer of gzip by itself, past our limit.
  if (bytes.subarray(0, 2).toString("hex") === "1f8b") throw unsafe("it is compressed twice");
  const entries: { entry: ReadEntry; chunks: Buffer[]; path: string }[] = [];
  const admit = entryGuard();
  await new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on("error", reject).on("end", resolve);
    parser.on("entry", (entry: ReadEntry) => {
      const kind =
        entry.type === "Directory" ? "folder" : /^(Old|Contiguous)?File$/.test(entry.type) ? "file" : "other";
      const chunks: Buffer[] = [];
      try {
        const path = admit(entry.path, kind, entry.size);
        // macOS tar adds a `._name` twin for each file's extended attributes.
        if (kind === "file" && !/(^|\/)\._/.test(path)) entries.push({ entry, chunks, path });
        entry.on("data", (chunk) => chunks.push(chunk));
      } catch (error) {
        // An entry that nobody reads holds the parser where it is.
        reject(error);
      }
    });
    parser.end(bytes);
  });
  return new Map(
    entries.map(({ entry, chunks, path }) => [
      path,
      { data: Buffer.concat(chunks), executable: ((entry.mode ?? 0) & 0o100) !== 0 },
    ]),
  );
}
