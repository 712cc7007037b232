import { basename } from "node:path";
import type { SessionRef, SessionStore, Storage } from "@openclaw/core";
import * as z from "zod";
import { fieldsOf, type Skipped, type SourceSession } from "../source.js";
import { transcriptLines } from "./convert.js";

const BATCH_CHARS = 1024 * 1024;

const doneSchema = z.object({
  revision: z.string(),
  /** 1 for the session of the same id. Higher once it has gone on both here and there. */
  copy: z.number(),
});

export interface Carried {
  /** Undefined when there was nothing new. */
  session: SessionRef | undefined;
  entries: number;
  skipped: Skipped[];
  notes: string[];
}

/** Brings one session up to date with its source. It only ever appends, and never to a history that differs. */
export async function carrySession(
  source: SourceSession,
  storage: Storage,
  dryRun: boolean,
): Promise<Carried> {
  const { agentId, path, revision } = source;
  const records = storage.records("migrated", agentId);
  const name = `${basename(path)} ${source.sessionId}`;
  const done = doneSchema.safeParse(await records.get(name)).data;
  if (done?.revision === revision) return { session: undefined, entries: 0, skipped: [], notes: [] };

  for (let copy = done?.copy ?? 1; ; copy++) {
    const session = { agentId, sessionId: idOf(source, copy) };
    const skipped: Skipped[] = [];
    const lines = transcriptLines(source, session.sessionId, (one) => skipped.push(one));
    const entries = await extend(storage.sessions, session, lines, dryRun);
    if (entries === undefined) continue;

    // With rows missing it is read again next time, when a sound copy may have been put in its place.
    const progress = { copy, revision: skipped.length > 0 ? "" : revision };
    const notes: string[] = [];
    const [label = source.sessionId] = source.keys;
    if (copy > 1)
      notes.push(`${label} differs from the session here, so it is kept as ${session.sessionId}.`);
    if (source.modelOverride) {
      const reason = `${label} had a model of its own. \`/model ${source.modelOverride}\` sets it again.`;
      skipped.push({ path, reason });
    }
    if (!dryRun) {
      for (const key of source.keys) {
        if (!(await takeKey(storage.sessions, session, key, source.updatedAt)))
          notes.push(`${key} stays with the newer session here. The other is ${session.sessionId}.`);
      }
      await records.update(name, () => progress);
    }
    return { session: entries === 0 && done ? undefined : session, entries, skipped, notes };
  }
}

function idOf({ sessionId }: SourceSession, copy: number): string {
  const valid = sessionId.normalize().replace(/^[^\p{L}\p{N}]|[^\p{L}\p{N}_-]/gu, "x");
  const suffix = copy === 1 ? "" : `-${copy}`;
  return valid.slice(0, 64 - suffix.length) + suffix;
}

/** Appends the lines that a session lacks, and counts the entries among them. Undefined if it has other lines. */
async function extend(
  store: SessionStore,
  session: SessionRef,
  lines: AsyncIterable<string>,
  dryRun: boolean,
): Promise<number | undefined> {
  // A transcript that OpenClaw wrote is a part of the source, so it is not even opened for writing.
  const isOurs = await startsAsOurs(store, session);
  const writer = dryRun || !isOurs ? undefined : await store.acquire(session, new AbortController().signal);
  const stored = store.read(session)[Symbol.asyncIterator]();
  try {
    let batch: string[] = [];
    let [chars, entries, isHeader, isComparing] = [0, 0, true, true];
    for await (const line of lines) {
      const existing: IteratorResult<{ text: string }> | undefined = isComparing
        ? await stored.next()
        : undefined;
      isComparing = existing?.done === false;
      if (existing && !existing.done) {
        if (!isHeader && existing.value.text !== line) return undefined;
      } else if (!isOurs) return undefined;
      else {
        if (chars > BATCH_CHARS) {
          await writer?.append(batch, { flush: false });
          [batch, chars] = [[], 0];
        }
        batch.push(line);
        chars += line.length;
        if (!isHeader) entries++;
      }
      isHeader = false;
    }
    if (batch.length > 0) await writer?.append(batch);
    return entries;
  } finally {
    await stored.return?.();
    await writer?.release();
  }
}

async function startsAsOurs(store: SessionStore, session: SessionRef): Promise<boolean> {
  for await (const { text } of store.read(session)) return "openclaw" in fieldsOf(text);
  return true;
}

/** Of two sessions that claim a key, the one that was used last gets it. */
async function takeKey(
  store: SessionStore,
  session: SessionRef,
  key: string,
  usedAt: number,
): Promise<boolean> {
  const holder = await store.lookup(session.agentId, key);
  if (holder === session.sessionId) return true;
  for await (const { text } of holder ? store.readBackwards({ ...session, sessionId: holder }) : []) {
    if (Date.parse(String(fieldsOf(text).timestamp)) > usedAt) return false;
    break;
  }
  // Another session of this run may have taken the key meanwhile.
  return (
    (await store.bind(session, key, holder)) === session.sessionId || takeKey(store, session, key, usedAt)
  );
}
