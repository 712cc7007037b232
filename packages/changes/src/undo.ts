import { isAbsolute } from "node:path";
import { OpenClawError } from "@openclaw/core";
import type { Author } from "./author.js";
import { type About, newId } from "./author.js";
import { kindOf, type ShownChange, show } from "./diff.js";
import { plan } from "./disk/write.js";
import type { PutBack } from "./folders/put-back.js";
import type { ChangeSet } from "./journal.js";
import type { Recorder } from "./recorder.js";
import type { Change } from "./version.js";
import { reasonToSkip, worthShowing } from "./version.js";

/** A change set as people see it. */
export interface Summary extends About {
  id: string;
  time: number;
  files: Omit<ShownChange, "diff">[];
}

export interface UndoRequest {
  /** A turn, or any other set. Without it, the last turn that is not undone yet. */
  id?: string | undefined;
  /** Takes back the last undo instead. */
  redo?: boolean | undefined;
  /** Narrows "the last" to some sessions. */
  among?(about: About): boolean;
  /** Throw to leave the set alone. */
  check?(set: Summary): Promise<void>;
}

export interface Undone {
  /** Undefined when there was nothing to take back. */
  of: Summary | undefined;
  /** The id under which the undo itself is recorded, if it changed anything. */
  id: string | undefined;
  /** What has its earlier content again. */
  restored: string[];
  /** What the set had made, and is now gone. */
  removed: string[];
  /** True when some of the set was not taken back. `conflicts` and `skipped` say what. */
  partial: boolean;
  conflicts: string[];
  skipped: { path: string; reason: string }[];
}

/** Newest first. */
export async function listChanges(recorder: Recorder): Promise<Summary[]> {
  await recorder.recover();
  return (await recorder.journal.list()).filter(({ changes }) => changes.length > 0).map(summaryOf);
}

/** The part of a set that can be taken back. */
export async function summarise({ journal }: Recorder, id: string): Promise<Summary | undefined> {
  const set = await journal.get(id);
  return set && summaryOf({ ...set, changes: set.changes.filter((change) => !reasonToSkip(change)) });
}

export async function showChanges(
  recorder: Recorder,
  id: string,
): Promise<Summary & { changes: ShownChange[] }> {
  const set = await requireSet(recorder, id);
  return { ...summaryOf(set), changes: await show(set.changes, recorder.contentsOf(set)) };
}

/** Puts back each path that is still as the set left it. */
export async function undo(recorder: Recorder, request: UndoRequest = {}): Promise<Undone> {
  await recorder.recover();
  return recorder.exclusively(async () => {
    const { journal } = recorder;
    const set =
      request.id === undefined
        ? latest(await journal.list(), request)
        : await requireSet(recorder, request.id);
    if (!set)
      return {
        of: undefined,
        id: undefined,
        restored: [],
        removed: [],
        partial: false,
        conflicts: [],
        skipped: [],
      };
    await request.check?.(summaryOf(set));
    const backwards = set.changes.map((change) => ({
      ...change,
      before: change.after,
      after: change.before,
    }));
    const { text, sessionId, sessionKey } = set.about;
    const author = { id: newId(), kind: "undo", of: set.id, text, sessionId, sessionKey } as const;
    const { changes, conflicts, skipped } = await makeEverywhere(recorder, backwards, set, author);
    const id = changes.length > 0 ? author.id : undefined;
    // A set that met nothing but conflicts stays next in line. Stepping past it unasked would undo the wrong turn.
    if (id || conflicts.length === 0)
      await markUndone(recorder, set, true, conflicts.length + skipped.length > 0);
    const shown = worthShowing(changes);
    return {
      of: summaryOf(set),
      id,
      restored: shown.filter(({ after }) => after).map(({ path }) => path),
      removed: shown.filter(({ after }) => !after).map(({ path }) => path),
      partial: conflicts.length + skipped.length > 0,
      conflicts,
      skipped,
    };
  });
}

/** A file may have moved between the workspace and a granted folder, so neither loses one while the other lacks one. */
async function makeEverywhere(
  recorder: Recorder,
  wanted: readonly Change[],
  set: ChangeSet<About>,
  author: Author,
): Promise<PutBack> {
  const [outer, inner] = [
    wanted.filter(({ path }) => isAbsolute(path)),
    wanted.filter(({ path }) => !isAbsolute(path)),
  ];
  const lacksFile = ({ conflicts, skipped }: PutBack, changes: readonly Change[]): boolean => {
    const missed = new Set([...conflicts, ...skipped.map(({ path }) => path)]);
    return changes.some(
      ({ path, before, after }) => !before && after && after.kind !== "folder" && missed.has(path),
    );
  };
  const contents = recorder.journal.contentsOf(set);
  const whole = await plan(recorder.root, inner, contents);
  const outside = await recorder.folders.putBack(outer, author, !lacksFile(whole, inner));
  const spared = lacksFile(outside, outer)
    ? inner.filter(({ before, after }) => before?.kind === "file" && !after)
    : [];
  const inside =
    spared.length > 0
      ? await plan(
          recorder.root,
          inner.filter((change) => !spared.includes(change)),
          contents,
        )
      : whole;
  await recorder.write(inside, author);
  const reason = "it may be all that is left of a file that could not be put back";
  return {
    changes: [...inside.changes, ...outside.changes],
    conflicts: [...inside.conflicts, ...outside.conflicts],
    skipped: [...inside.skipped, ...spared.map(({ path }) => ({ path, reason })), ...outside.skipped],
  };
}

/** Taking back an undo puts its turn in force again, and so on down the chain. */
async function markUndone(
  recorder: Recorder,
  { id, about }: ChangeSet<About>,
  undone: boolean,
  isPartial = false,
): Promise<void> {
  await recorder.journal.amend(id, { undone, partly: isPartial || undefined });
  const earlier = about.of === undefined ? undefined : await recorder.journal.get(about.of);
  if (earlier) await markUndone(recorder, earlier, !undone);
}

function latest(
  sets: readonly ChangeSet<About>[],
  { redo, among }: UndoRequest,
): ChangeSet<About> | undefined {
  const isUndo = (id: string | undefined): boolean =>
    sets.some((set) => set.id === id && set.about.kind === "undo");
  const isMeant = ({ kind, of }: About): boolean =>
    redo ? kind === "undo" && !isUndo(of) : kind === "turn" || kind === "apply";
  return sets.find(
    ({ about, changes }) => changes.length > 0 && !about.undone && isMeant(about) && (among?.(about) ?? true),
  );
}

async function requireSet({ journal }: Recorder, id: string): Promise<ChangeSet<About>> {
  const set = await journal.get(id);
  if (set) return set;
  throw new OpenClawError(
    "changes_not_found",
    `No changes are recorded under "${id}". \`openclaw undo --list\` shows those that are.`,
  );
}

function summaryOf({ id, time, about, changes }: ChangeSet<About>): Summary {
  return {
    id,
    time,
    ...about,
    files: worthShowing(changes).map((change) => ({ path: change.path, kind: kindOf(change) })),
  };
}
