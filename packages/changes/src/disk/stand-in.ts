import {
  chmodSync,
  constants,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { pacer } from "@openclaw/internal";
import { stampOf, statsOf } from "./look.js";
import { type Entry, type Snapshot, scan } from "./scan.js";

const MAX_COPY = { entries: 200_000, bytes: 2 * 1024 ** 3 };
/** A smaller copy is made again about as quickly as it is checked. */
const WORTH_KEEPING = 1000;

interface Manifest {
  /** By path, the stamps of a file and of its copy. */
  stamps: [string, string][];
  snapshot: [string, Entry][];
}

/** A copy of a folder for commands to run in. */
export interface StandIn {
  folder: string;
  start: Snapshot;
  release(): Promise<void>;
}

/** A large copy is left at `keptAt`, and the next caller only brings it up to date. Taking it is a rename, so no two share it. */
export async function openStandIn(
  root: string,
  excluded: readonly string[],
  keptAt?: string,
): Promise<StandIn> {
  if (keptAt) mkdirSync(dirname(keptAt), { recursive: true, mode: 0o700 });
  const home = realpathSync(
    mkdtempSync(keptAt ? `${keptAt}-${process.pid}-` : join(tmpdir(), "openclaw-rehearsal-")),
  );
  const [folder, manifestFile] = [join(home, "files"), join(home, "manifest")];
  const remove = (): Promise<void> => rm(home, { recursive: true, force: true });
  try {
    const known = attempt((): Manifest => {
      renameSync(keptAt ?? "", home);
      return JSON.parse(readFileSync(manifestFile, "utf8"));
    });
    const stamps = await copy(root, folder, [...excluded, home], new Map(known?.stamps));
    const start = await scan(folder, { previous: new Map(known?.snapshot) });
    return {
      folder,
      start,
      async release() {
        if (keptAt && stamps.size >= WORTH_KEEPING) {
          const manifest: Manifest = { stamps: [...stamps], snapshot: [...start] };
          attempt(() => writeFileSync(manifestFile, JSON.stringify(manifest)));
          attempt(() => renameSync(home, keptAt));
        }
        await remove();
      },
    };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** Makes `to` like `from`, leaving alone each file of which neither side has changed. No link is followed. */
async function copy(
  from: string,
  to: string,
  excluded: readonly string[],
  known: Map<string, string>,
): Promise<Map<string, string>> {
  const [stamps, room, pause] = [new Map<string, string>(), { ...MAX_COPY }, pacer()];
  const paths = [""];
  for (const path of paths) {
    const [source, target] = [from + path, to + path];
    const [stats, copied] = [
      excluded.includes(source) && path ? undefined : statsOf(source),
      statsOf(target),
    ];
    room.bytes -= stats?.size ?? 0;
    if (--room.entries < 0 || room.bytes < 0)
      throw new OpenClawError(
        "workspace_too_large",
        `${from} is too large to copy for a rehearsal: over 200,000 files or 2 GiB.`,
      );
    const isKept =
      stats &&
      copied &&
      (stats.isDirectory()
        ? copied.isDirectory()
        : known.get(path) === `${stampOf(stats)} ${stampOf(copied)}`);
    if (copied && !isKept) await rm(target, { recursive: true, force: true });
    if (stats?.isDirectory()) {
      if (!isKept) mkdirSync(target);
      if (!isKept || copied.mode !== stats.mode) chmodSync(target, stats.mode | 0o700);
      for (const name of new Set([...readdirSync(source), ...(isKept ? readdirSync(target) : [])]))
        paths.push(path + sep + name);
    } else if (stats?.isFile() || stats?.isSymbolicLink()) {
      if (!isKept && stats.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
      else if (!isKept) {
        copyFileSync(source, target, constants.COPYFILE_FICLONE);
        utimesSync(target, stats.atime, stats.mtime);
      }
      const now = isKept ? copied : statsOf(target);
      if (now) stamps.set(path, `${stampOf(stats)} ${stampOf(now)}`);
    }
    await pause();
  }
  return stamps;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
