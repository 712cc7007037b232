import type { SessionRef, SessionStore, StoredLine } from "../storage/session-store.js";
import { decodeEntry } from "./decode.js";
import { type CheckpointEntry, type Entry, isHistory } from "./entries.js";
import { readHeader } from "./header.js";
import { apply, emptyState, type SessionState } from "./state.js";

export interface Snapshot {
  state: SessionState;
  /** Undefined for a session that does not exist yet. */
  lastLine: StoredLine | undefined;
  /** True when a line that the state depends on could not be read. */
  damaged: boolean;
}

/**
 * Reads backwards to the last checkpoint, so a session's age costs nothing.
 * `known` is returned as it is if nobody has written since it was taken.
 */
export async function readState(
  store: SessionStore,
  session: SessionRef,
  known?: Snapshot,
): Promise<Snapshot> {
  return readBranch(store, session, new Branch(), known);
}

/** The state as it was just after one entry. Null stands for the start. */
export async function stateAfter(
  store: SessionStore,
  session: SessionRef,
  id: string | null,
): Promise<SessionState> {
  return id === null ? emptyState() : (await readBranch(store, session, new Branch(id))).state;
}

async function readBranch(
  store: SessionStore,
  session: SessionRef,
  branch: Branch,
  known?: Snapshot,
): Promise<Snapshot> {
  let lastLine: StoredLine | undefined;
  let damaged = false;
  for await (const line of store.readBackwards(session)) {
    if (!line.text.trim()) continue;
    if (!lastLine && known?.lastLine?.seq === line.seq && known.lastLine.text === line.text) return known;
    lastLine ??= line;
    const entry = decodeEntry(line.text);
    if (entry?.type === "damaged") damaged = true;
    else if (entry) branch.offer(entry);
    if (branch.complete) break;
  }
  const state = emptyState();
  if (!lastLine) return { state, lastLine, damaged };
  const header = await readHeader(store, session);
  const bridged = branch.bridgeGaps();
  for (const entry of branch.entries.reverse()) apply(state, entry);
  state.startedAt ??= header?.time;
  return { state, lastLine, damaged: damaged || bridged || !header };
}

/** Picks the live branch out of entries offered newest first, as far back as the last checkpoint needs. */
class Branch {
  readonly entries: Entry[] = [];
  complete = false;
  /** Undefined until the tip is found. */
  #wantedId: string | null | undefined;
  #checkpoint: CheckpointEntry | undefined;
  #passedOver: Entry[] = [];

  constructor(tipId?: string) {
    this.#wantedId = tipId;
  }

  offer(entry: Entry): void {
    if (this.#wantedId === undefined && entry.type === "leaf") {
      this.#wantedId = entry.targetId;
      this.complete = entry.targetId === null;
    } else if (this.#wantedId === undefined || this.#wantedId === entry.id) this.#take(entry);
    else this.#passedOver.push(entry);
  }

  /** When a parent is missing, the line before the gap is a better guess than forgetting all that is older. */
  bridgeGaps(): boolean {
    const broken = !this.complete && this.#passedOver.length > 0;
    while (!this.complete && this.#passedOver.length > 0) {
      const older = this.#passedOver;
      this.#passedOver = [];
      this.#wantedId = undefined;
      for (const entry of older) if (!this.complete) this.offer(entry);
    }
    return broken;
  }

  #take(entry: Entry): void {
    const superseded = entry.type === "checkpoint" && this.#checkpoint !== undefined;
    if (!superseded) this.entries.push(entry);
    if (entry.type === "checkpoint") this.#checkpoint ??= entry;
    const reachedTail = entry.id === this.#checkpoint?.firstKeptId;
    const keepsNothing = entry.type === "checkpoint" && entry.firstKeptId === undefined;
    this.complete = reachedTail || keepsNothing || entry.parentId === null;
    this.#wantedId = entry.parentId;
    this.#passedOver = [];
    // Another writer may start the kept tail at an entry that is no part of the history.
    if (reachedTail && this.#checkpoint) this.#checkpoint.firstKeptId = this.entries.findLast(isHistory)?.id;
  }
}
