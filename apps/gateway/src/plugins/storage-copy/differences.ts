import { createHash } from "node:crypto";
import type {
  Inventory,
  SessionRef,
  SessionWriter,
  Storage,
  StoredRecord,
  StoredSession,
} from "@openclaw/core";

const BATCH_CHARS = 1024 * 1024;

export type Side = Storage & { inventory: Inventory };

export interface Counts {
  sessions: number;
  entries: number;
  keys: number;
  records: number;
  usage: number;
}

/** One way in which the target is not like the source. */
export interface Difference {
  what: string;
  /** Set when mending it takes away something that only the target has. */
  displaces?: "session" | "key" | StoredRecord;
  mend(): Promise<void>;
}

/**
 * Compares two storages, and counts what the source holds. Planning, copying and verifying all go through this.
 * It gives stages, and what one stage finds has to be mended before the next is begun.
 */
export class Comparison {
  readonly counts: Counts = { sessions: 0, entries: 0, keys: 0, records: 0, usage: 0 };
  readonly #source: Side;
  readonly #target: Side;

  constructor(source: Side, target: Side) {
    this.#source = source;
    this.#target = target;
  }

  async *stages(): AsyncGenerator<AsyncIterable<Difference>> {
    const agents = [...(await this.#source.inventory.agents()), ...(await this.#target.inventory.agents())];
    for (const agentId of new Set(agents)) {
      const sources = await this.#source.sessions.list(agentId);
      const begun = new Map<string, Begun>();
      yield this.#surplus(agentId, sources, begun);
      yield this.#attachments(agentId);
      // Keys come before lines. Files would otherwise work out keys of their own from the transcripts.
      yield this.#keys(agentId);
      yield this.#transcripts(agentId, sources, begun);
      yield this.#usage(agentId);
    }
    yield this.#records();
  }

  /** The target's sessions that are not the start of one of the source's. The others are noted in `begun`. */
  async *#surplus(
    agentId: string,
    sources: StoredSession[],
    begun: Map<string, Begun>,
  ): AsyncGenerator<Difference> {
    const { sessions } = this.#target;
    const known = new Set(sources.map(({ sessionId }) => sessionId));
    for (const { sessionId, updatedAt } of await sessions.list(agentId)) {
      const session = { agentId, sessionId };
      const shared = known.has(sessionId) ? await this.#sharedStart(session) : undefined;
      if (shared) begun.set(sessionId, { ...shared, updatedAt });
      else {
        const mend = (): Promise<void> => this.#holding(session, false, () => sessions.remove(session));
        yield { what: `session ${agentId}/${sessionId}`, displaces: "session", mend };
      }
    }
  }

  /** Undefined unless every line of the target is the source's. */
  async #sharedStart(session: SessionRef): Promise<Omit<Begun, "updatedAt"> | undefined> {
    const theirs = this.#source.sessions.read(session)[Symbol.asyncIterator]();
    let [lines, after] = [0, 0];
    try {
      for await (const { text } of this.#target.sessions.read(session)) {
        const next = await theirs.next();
        if (next.done || next.value.text !== text) return undefined;
        [lines, after] = [lines + 1, next.value.seq];
      }
      return { lines, after, isWhole: (await theirs.next()).done === true };
    } finally {
      await theirs.return?.();
    }
  }

  /** An id stands for its content, so one that the target has is the same. Those that only it has do no harm. */
  async *#attachments(agentId: string): AsyncGenerator<Difference> {
    const [from, to] = [this.#source.attachments, this.#target.attachments];
    const there = new Map((await to?.list(agentId))?.map(({ id, bytes }) => [id, bytes]));
    for (const { id, bytes } of (await from?.list(agentId)) ?? []) {
      if (there.get(id) === bytes) continue;
      const mend = async (): Promise<void> => {
        const content = await from?.get(agentId, id);
        if (content) await to?.put(agentId, id, content);
      };
      yield { what: `attachment ${agentId}/${id}`, mend };
    }
  }

  async *#keys(agentId: string): AsyncGenerator<Difference> {
    const there = new Map(
      (await this.#target.inventory.keys(agentId)).map(({ key, sessionId }) => [key, sessionId]),
    );
    for (const { key, sessionId } of await this.#source.inventory.keys(agentId)) {
      this.counts.keys++;
      const current = there.get(key);
      if (current === sessionId) continue;
      const mend = async (): Promise<void> =>
        void (await this.#target.sessions.bind({ agentId, sessionId }, key, current));
      yield { what: `key ${key}`, mend, ...(current !== undefined && { displaces: "key" }) };
    }
  }

  async *#transcripts(
    agentId: string,
    sources: StoredSession[],
    begun: Map<string, Begun>,
  ): AsyncGenerator<Difference> {
    const unfinishedIn = async ({ sessions }: Side): Promise<Set<string>> =>
      new Set((await sessions.unfinished()).flatMap((ref) => (ref.agentId === agentId ? ref.sessionId : [])));
    const [here, there] = [await unfinishedIn(this.#source), await unfinishedIn(this.#target)];
    for (const { sessionId, updatedAt } of sources) {
      const session = { agentId, sessionId };
      const start = begun.get(sessionId);
      // All that a crash left of it is a torn line.
      if (!start && (await isEmpty(this.#source.sessions.read(session)))) continue;
      this.counts.sessions++;
      this.counts.entries += start?.lines ?? 0;
      const unfinished = here.has(sessionId);
      if (start?.isWhole && start.updatedAt === updatedAt && unfinished === there.has(sessionId)) continue;
      const mend = (): Promise<void> =>
        this.#holding(session, unfinished, async (writer) => {
          await this.#append(session, start?.after ?? 0, writer);
          await this.#target.inventory.setUpdatedAt(session, updatedAt);
        });
      yield { what: `session ${agentId}/${sessionId}`, mend };
    }
  }

  async #append(session: SessionRef, after: number, writer: SessionWriter): Promise<void> {
    const batch: string[] = [];
    let chars = 0;
    for await (const { text } of this.#source.sessions.read(session, after)) {
      batch.push(text);
      chars += text.length;
      if (chars < BATCH_CHARS) continue;
      await writer.append(batch.splice(0));
      chars = 0;
    }
    if (batch.length > 0) await writer.append(batch);
  }

  async #holding(
    session: SessionRef,
    unfinished: boolean,
    job: (writer: SessionWriter) => Promise<void>,
  ): Promise<void> {
    const writer = await this.#target.sessions.acquire(session, new AbortController().signal);
    await job(writer).finally(() => writer.release({ unfinished }));
  }

  /** Rows that only the target has stay: that money was spent too. */
  async *#usage(agentId: string): AsyncGenerator<Difference> {
    const { ledger } = this.#target;
    const there = new Map<string, number>();
    for await (const row of ledger.rows(agentId, "")) {
      const hash = hashOf(row);
      there.set(hash, (there.get(hash) ?? 0) + 1);
    }
    for await (const row of this.#source.ledger.rows(agentId, "")) {
      this.counts.usage++;
      const hash = hashOf(row);
      const left = there.get(hash) ?? 0;
      if (left > 0) there.set(hash, left - 1);
      else yield { what: `usage of ${agentId} on ${row.day}`, mend: () => ledger.record(row) };
    }
  }

  async *#records(): AsyncGenerator<Difference> {
    const valueIn = (side: Side, { name, agentId, key }: StoredRecord): Promise<unknown> =>
      side.records(name, agentId).get(key);
    const setTo = ({ name, agentId, key }: StoredRecord, value: unknown): Difference => ({
      what: `record ${[agentId, name, key].filter(Boolean).join("/")}`,
      mend: () => this.#target.records(name, agentId).update(key, () => value),
    });
    for await (const record of this.#target.inventory.records()) {
      if ((await valueIn(this.#source, record)) === undefined)
        yield { ...setTo(record, undefined), displaces: record };
    }
    for await (const record of this.#source.inventory.records()) {
      this.counts.records++;
      const value = await valueIn(this.#target, record);
      if (JSON.stringify(value) === JSON.stringify(record.value)) continue;
      yield {
        ...setTo(record, record.value),
        ...(value !== undefined && { displaces: { ...record, value } }),
      };
    }
  }
}

/** How much of a session the target has already. `after` is the source's position there. */
interface Begun {
  lines: number;
  after: number;
  isWhole: boolean;
  updatedAt: number;
}

async function isEmpty(lines: AsyncIterable<unknown>): Promise<boolean> {
  for await (const _ of lines) return false;
  return true;
}

function hashOf(row: unknown): string {
  return createHash("sha256").update(JSON.stringify(row)).digest("base64");
}
