import { isAbsolute, join, resolve } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { namesLike } from "@openclaw/internal";
import { isWithin, realPath, storedPath } from "@openclaw/internal/disk";
import { type Author, newId } from "./author.js";
import { diffOf } from "./diff.js";
import type { Sight } from "./disk/look.js";
import { look, statsOf, within } from "./disk/look.js";
import { plan } from "./disk/write.js";
import { contentAt, versionAt } from "./folders/listing.js";
import type { ChangeSet } from "./journal.js";
import type { Recorder } from "./recorder.js";
import { type Change, type Contents, isSame, orderOf, type Version } from "./version.js";

export interface FileVersion {
  /** The start of the content's hash. Null where there is no content to restore, as after a deletion. */
  version: string | null;
  deleted: boolean;
  time: number;
  /** Null for a change that was found but not seen being made, such as one in a text editor. */
  by: Author | null;
  /** From the version before. */
  diff: string;
}

interface Moment {
  version: Version;
  time: number;
  by: Author | null;
}

/** A file's versions, newest first. */
export async function fileHistory(
  recorder: Recorder,
  name: string,
  limit = 50,
): Promise<{ path: string; versions: FileVersion[] }> {
  await recorder.recover();
  const { path, moments, contentOf } = await timeline(recorder, name);
  const versions: FileVersion[] = [];
  for (const [index, { version, time, by }] of [...moments.entries()].slice(-limit).reverse()) {
    const diff = await diffOf(
      { path, before: moments[index - 1]?.version ?? null, after: version, time },
      contentOf,
    );
    versions.push({
      version: version?.kind === "file" ? version.hash.slice(0, 8) : null,
      deleted: !version,
      time,
      by,
      diff,
    });
  }
  return { path, versions };
}

/** Puts an earlier content back. What it replaces becomes a version too. Gives the id of the change, if it was one. */
export function restoreFile(
  recorder: Recorder,
  name: string,
  wanted: string,
): Promise<{ path: string; id: string | undefined }> {
  return recorder.exclusively(async () => {
    const { path, moments, contentOf } = await timeline(recorder, name);
    const isWanted = ({ version }: Moment): boolean =>
      version?.kind === "file" && version.hash.slice(0, 8) === wanted.toLowerCase();
    const after = moments.findLast(isWanted)?.version;
    if (!after)
      throw new OpenClawError(
        "version_not_found",
        `${path} has no version "${wanted}". \`openclaw history ${path}\` lists them.`,
      );
    const change = { path, before: sightOf(recorder, path).version, after, time: Date.now() };
    const author = { id: newId(), kind: "restore", text: `${path} as of ${wanted}` } as const;
    const inside = isAbsolute(path) ? undefined : await plan(recorder.root, [change], contentOf);
    const planned = inside ?? (await recorder.folders.putBack([change], author, true));
    const obstacle =
      planned.conflicts.length > 0 ? "something else is in its place" : planned.skipped[0]?.reason;
    if (obstacle) throw new OpenClawError("restore_conflict", `${path} was left alone: ${obstacle}.`);
    if (inside) await recorder.write(inside, author);
    return { path, id: planned.changes.length > 0 ? author.id : undefined };
  });
}

async function timeline(
  recorder: Recorder,
  name: string,
): Promise<{ path: string; moments: Moment[]; contentOf: Contents }> {
  const { root, journal, options } = recorder;
  const given =
    within(root, resolve(root, name)) ?? within(options.workspace, resolve(options.workspace, name));
  const isExcluded = (place: string): boolean =>
    place !== root && isWithin(root, place) && isWithin(place, storedPath(root, given ?? ""));
  const sets = await journal.list();
  const recorded = sets.flatMap((set) => changesIn(set).map((change) => change.path));
  const [granted] = !given && isAbsolute(name) ? namesLike(realPath(name), recorded) : [];
  if (!granted && (!given || options.excluded?.some(isExcluded)))
    throw new OpenClawError(
      "outside_workspace",
      `${name} is not a file in the workspace, ${options.workspace}, nor one that the agent has changed elsewhere.`,
    );
  const path = granted ?? spelling(root, given ?? "", recorded);
  const touches = sets
    .flatMap((set) =>
      changesIn(set)
        .filter((change) => change.path === path)
        .map((change) => ({ set, change })),
    )
    .reverse()
    .sort((a, b) => orderOf(a.change) - orderOf(b.change));

  const moments: Moment[] = [];
  function found(version: Version, time: number): void {
    if (isSame(moments.at(-1)?.version ?? null, version)) return;
    moments.push({
      version,
      time: version?.kind === "file" ? Math.min(version.modifiedAt, time) : time,
      by: null,
    });
  }
  for (const { set, change } of touches) {
    found(change.before, change.time);
    moments.push({ version: change.after, time: change.time, by: { id: set.id, ...set.about } });
  }
  const now = sightOf(recorder, path);
  if (now.version?.kind === "folder" && touches.every(({ change }) => change.before?.kind !== "file"))
    throw new OpenClawError("not_a_file", `${path} is a folder. Name a file in it.`);
  found(now.version, Date.now());

  const sources = touches.map(({ set }) => recorder.contentsOf(set));
  const contentOf: Contents = async (hash) => {
    if (now.version?.kind === "file" && now.version.hash === hash) return now.bytes;
    for (const source of sources) {
      const bytes = await source(hash);
      if (bytes) return bytes;
    }
    return undefined;
  };
  return { path, moments, contentOf };
}

function sightOf({ root }: Recorder, path: string): Sight {
  if (!isAbsolute(path)) return look(root, path);
  const version = versionAt(path);
  return { version, bytes: version?.kind === "file" ? contentAt(path, version.hash) : undefined };
}

function changesIn({ earlier = [], changes }: ChangeSet<unknown>): Change[] {
  return [...earlier, ...changes];
}

/** People type `soul.md`, and macOS stores Korean names decomposed. A name as it was given comes first. */
function spelling(root: string, given: string, recorded: readonly string[]): string {
  if (recorded.includes(given)) return given;
  const onDisk = within(root, storedPath(root, given)) ?? given;
  return statsOf(join(root, onDisk)) ? onDisk : (namesLike(given, recorded)[0] ?? given);
}
