import type { SessionRef, SessionStore, StoredLine } from "../storage/session-store.js";
import { collect, expectSame, type Suite } from "./conformance.js";

const ONE: SessionRef = { agentId: "a", sessionId: "one" };
const TWO: SessionRef = { agentId: "a", sessionId: "two" };
const KEY = "agent:a:방/../main";
const patient = (): AbortSignal => new AbortController().signal;
const line = (value: unknown): string => JSON.stringify({ value });
const texts = async (lines: AsyncIterable<StoredLine>): Promise<string[]> =>
  (await collect(lines)).map(({ text }) => text);

async function write(store: SessionStore, session: SessionRef, lines: string[]): Promise<number[]> {
  const writer = await store.acquire(session, patient());
  return writer.append(lines).finally(() => writer.release());
}

/** What every `SessionStore` must do. Give each check an empty store. */
export const sessionStoreSuite: Suite<SessionStore> = {
  async "gives back lines exactly, in both directions, with the positions it promised"(store) {
    const lines = [line("안녕 🦞"), line("한".repeat(100_000)), line("\u2028\n\u0000"), line(4)];
    const seqs = [
      ...(await write(store, ONE, lines.slice(0, 2))),
      ...(await write(store, ONE, lines.slice(2))),
    ];
    const stored = lines.map((text, index) => ({ seq: seqs[index], text }));
    expectSame(await collect(store.read(ONE)), stored);
    expectSame(await collect(store.readBackwards(ONE)), stored.toReversed());
    expectSame(await collect(store.read(ONE, seqs[1])), stored.slice(2));
    expectSame(
      seqs,
      [...new Set(seqs)].sort((a, b) => a - b),
    );
  },

  async "shows unflushed lines to readers"(store) {
    const writer = await store.acquire(ONE, patient());
    await writer.append([line(1)], { flush: false });
    expectSame(await texts(store.read(ONE)), [line(1)]);
    await writer.release();
  },

  async "has nothing for a session that was never written"(store) {
    await (await store.acquire(ONE, patient())).release();
    expectSame(
      [await collect(store.read(ONE)), await collect(store.readBackwards(ONE)), await store.list("a")],
      [[], [], []],
    );
  },

  async "lets one writer in at a time"(store) {
    let inside = 0;
    const visit = async (index: number): Promise<void> => {
      const writer = await store.acquire(ONE, patient());
      expectSame(++inside, 1);
      await writer.append([line(index)]);
      inside--;
      await writer.release();
    };
    await Promise.all([1, 2, 3, 4].map(visit));
    expectSame((await texts(store.read(ONE))).sort(), [1, 2, 3, 4].map(line));
  },

  async "stops waiting when told to, and never makes one session wait for another"(store) {
    const writer = await store.acquire(ONE, patient());
    await write(store, TWO, [line(1)]);
    const outcome = await store.acquire(ONE, AbortSignal.timeout(20)).then(
      () => "acquired",
      () => "gave up",
    );
    expectSame(outcome, "gave up");
    await writer.release();
  },

  async "moves a key only from where the caller expects it"(store) {
    expectSame(await store.lookup("a", KEY), undefined);
    const winners = await Promise.all([store.bind(ONE, KEY, undefined), store.bind(TWO, KEY, undefined)]);
    expectSame(winners, [await store.lookup("a", KEY), await store.lookup("a", KEY)]);
    expectSame(await store.bind({ agentId: "a", sessionId: "three" }, KEY, "stale"), winners[0]);
    expectSame(await store.bind({ agentId: "a", sessionId: "three" }, KEY, winners[0]), "three");
  },

  async "keeps agents apart"(store) {
    await write(store, ONE, [line(1)]);
    await store.bind(ONE, KEY, undefined);
    expectSame(await collect(store.read({ ...ONE, agentId: "b" })), []);
    expectSame([await store.list("b"), await store.lookup("b", KEY)], [[], undefined]);
  },

  async "lists sessions with their keys, and forgets removed ones"(store) {
    await write(store, ONE, [line(1)]);
    await write(store, TWO, [line(2)]);
    await store.bind(ONE, KEY, undefined);
    const listed = async (): Promise<unknown> =>
      (await store.list("a")).map(({ sessionId, key }) => [sessionId, key]).sort();
    expectSame(await listed(), [
      ["one", KEY],
      ["two", undefined],
    ]);
    const writer = await store.acquire(ONE, patient());
    await store.remove(ONE).finally(() => writer.release());
    expectSame(
      [await listed(), await store.lookup("a", KEY), await collect(store.read(ONE))],
      [[["two", undefined]], undefined, []],
    );
  },

  async "reports unfinished work until someone finishes it"(store) {
    const writer = await store.acquire(ONE, patient());
    await writer.append([line(1)]);
    expectSame(await store.unfinished(), []);
    await writer.release({ unfinished: true });
    expectSame(await store.unfinished(), [ONE]);
    await write(store, ONE, [line(2)]);
    expectSame(await store.unfinished(), []);
  },
};
