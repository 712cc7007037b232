import { OpenClawError } from "@openclaw/core";
import { type About, newId } from "./author.js";
import { kindOf, type ShownChange, show } from "./diff.js";
import { plan } from "./disk/write.js";
import type { ChangeSet } from "./journal.js";
import type { Recorder } from "./recorder.js";
import { worthShowing } from "./version.js";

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

export async function showChanges(
  recorder: Recorder,
  id: string,
): Promise<Summary & { changes: ShownChange[] }> {
  const set = await requireSet(recorder, id);
  return { ...summaryOf(set), changes: await show(set.changes, recorder.journal.contentsOf(set)) };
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
    const planned = await plan(recorder.root, backwards, journal.contentsOf(set));
    const { changes, conflicts, skipped } = planned;
    const { text, sessionId, sessionKey } = set.about;
    const id = changes.length > 0 ? newId() : undefined;
    if (id) await recorder.write(planned, { id, kind: "undo", of: set.id, text, sessionId, sessionKey });
    // A set that met nothing but conflicts stays next in line. Stepping past it unasked would undo the wrong turn.
    if (id || conflicts.length === 0) await markUndone(recorder, set, true);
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

/** Taking back an undo puts its turn in force again, and so on down the chain. */
async function markUndone(
  recorder: Recorder,
  { id, about }: ChangeSet<About>,
  undone: boolean,
): Promise<void> {
  await recorder.journal.amend(id, { undone });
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
