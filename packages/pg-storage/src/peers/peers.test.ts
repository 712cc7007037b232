import { createRuntime } from "@openclaw/core";
import { hang, reply, scriptedModel } from "@openclaw/core/testing";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { until, usePostgres } from "../server.fixture.js";

const db = usePostgres("the tests of runtimes that share PostgreSQL");

async function gateway(steps = [], definition = {}, options = {}) {
  const storage = db.open({ leaseSeconds: 2, ...options });
  const model = scriptedModel(steps);
  const { peers, ledger, sessions: store } = storage;
  const runtime = createRuntime({ agent: () => ({ model, ...definition }), store, ledger, peers });
  const events = [];
  runtime.subscribe((event) => events.push(event));
  onTestFinished(() => runtime.close());
  await peers.join();
  await runtime.start();
  return { storage, peers, model, runtime, events };
}

/** A reply that is held back until `open` is called. */
function gated(text) {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, step: () => opened.then(() => reply(text)) };
}

const entriesOf = async ({ runtime }, session) => {
  const all = [];
  for await (const stored of runtime.sessions.entries(session)) all.push(stored);
  return all;
};

describe.skipIf(db.skipped)("runtimes on one database", () => {
  beforeEach(() => db.empty());

  it("hand an input and a setting to the holder without waiting for its turn, and hear the result", async () => {
    const first = gated("one");
    const [a, b] = [await gateway([first.step, reply("two")]), await gateway()];
    await a.runtime.sessions.configure({}, { label: "old", thinking: "low" });
    const one = await a.runtime.submit({ text: "1" });
    await until(() => a.model.requests.length === 1);
    const two = await b.runtime.submit({ text: "가".repeat(9000), key: "k", mode: "followup" });
    await b.runtime.sessions.configure({}, { label: undefined });
    const guest = { source: "user", sender: "guest", chat: "direct" };
    await expect(b.runtime.submit({ text: "3", origin: guest })).rejects.toThrow("owner's own");
    first.open();

    expect([(await one.done).text, (await two.done).text]).toEqual(["one", "two"]);
    expect(b.model.requests).toEqual([]);
    expect(b.events.filter(({ type }) => type === "delta").at(-1)).toMatchObject({ remote: true });
    expect((await b.runtime.sessions.inspect(two.session)).settings).toEqual({ thinking: "low" });
    const again = await b.runtime.submit({ text: "2", key: "k" });
    expect([again.status, (await again.done).text]).toEqual(["duplicate", "two"]);
  });

  it("stop, reset and delete a session that runs elsewhere", async () => {
    const [a, b] = [await gateway([hang(), hang(), hang()]), await gateway()];
    const ways = [
      () => b.runtime.abort({}),
      () => b.runtime.sessions.reset({}),
      () => b.runtime.sessions.delete({}),
    ];
    for (const [index, end] of ways.entries()) {
      const { done } = await a.runtime.submit({ text: "go" });
      await until(() => a.model.requests.length > index);
      await end();
      expect((await done).status).toBe("aborted");
    }
  });

  it("finish the turn of one that shuts down, for a caller who waits at another", async () => {
    const [a, b] = [await gateway([hang()]), await gateway([reply("resumed")])];
    await a.runtime.submit({ text: "go", key: "k" });
    await until(() => a.model.requests.length === 1);
    const { done } = await b.runtime.submit({ text: "go", key: "k" });
    await a.runtime.close();
    expect(await done).toMatchObject({ status: "ok", text: "resumed" });
  });

  it("give a caller who waits at one that drains the reply that another makes", async () => {
    const first = gated("one");
    const [a, b] = [await gateway([first.step]), await gateway([reply("two")])];
    await a.runtime.submit({ text: "1" });
    await until(() => a.model.requests.length === 1);
    const { done } = await a.runtime.submit({ text: "2", mode: "followup" });
    const closing = a.runtime.close({ graceMs: 30_000 });
    first.open();
    expect([(await done).text, b.model.requests.length]).toEqual(["two", 1]);
    await closing;
  });

  it("interrupt a turn whose lease has gone, and give its caller the successor's reply", async () => {
    const [a, b] = [await gateway([hang()]), await gateway([reply("from b")])];
    const { done, session } = await a.runtime.submit({ text: "go" });
    await until(() => a.model.requests.length === 1);
    const { id } = b.peers;
    // Given to b, which does not know of it and so sets it free. Only b has a reply left to give.
    vi.spyOn(a.peers, "claim").mockResolvedValue({ holder: id });
    await db.sql(`update openclaw.leases set holder = '${id}', epoch = nextval('openclaw.epochs')`);
    expect((await done).text).toBe("from b");
    const types = (await entriesOf(b, session)).map(({ entry }) => entry.type);
    expect(types.slice(-3)).toEqual(["turn_resumed", "assistant", "turn_ended"]);
  });

  it("catch up from the log on entries and results whose notifications were missed", async () => {
    const first = gated("unheard");
    const [a, b] = [await gateway([first.step]), await gateway([], {}, { leaseSeconds: 4 })];
    const { session, done: own } = await a.runtime.submit({ text: "go", key: "k" });
    await until(() => a.model.requests.length === 1);
    const followed = [];
    await b.runtime.follow(session, 0, (event) => event.type === "entry" && followed.push(event.seq));
    const { done } = await b.runtime.submit({ text: "go", key: "k" });

    vi.spyOn(a.peers, "publish").mockImplementation(() => {});
    first.open();
    await own;
    await db.sql(
      "select pg_terminate_backend(pid) from pg_stat_activity where query like '%pg_notify%' and pid <> pg_backend_pid()",
    );
    expect((await done).text).toBe("unheard");
    const stored = (await entriesOf(a, session)).map(({ seq }) => seq);
    await until(() => followed.length >= stored.length);
    expect(followed).toEqual(stored);
    expect(b.events.filter(({ type }) => type === "result")).toHaveLength(1);
  });

  it("refuse inputs while the database is away, then answer those that were acknowledged", async () => {
    const first = gated("lost with the database");
    const a = await gateway([first.step, reply("second try")]);
    const { done } = await a.runtime.submit({ text: "go" });
    await until(() => a.model.requests.length === 1);
    await db.server.stop();
    first.open();
    await expect(a.runtime.submit({ text: "more" })).rejects.toMatchObject({ code: "storage_failed" });
    await db.server.start();
    expect(await done).toMatchObject({ status: "ok", text: "second try" });
    const today = new Date().toISOString().slice(0, 4);
    expect((await a.storage.ledger.totals("default", today)).requests).toBe(2);
  });

  it("keep one spending cap between them", async () => {
    const definition = { budget: { dailyTokens: 1 } };
    const [a, b] = [await gateway([reply("paid")], definition), await gateway([reply("no")], definition)];
    expect((await (await a.runtime.submit({ text: "1", sessionKey: "x" })).done).text).toBe("paid");
    const { error } = await (await b.runtime.submit({ text: "2", sessionKey: "y" })).done;
    expect([error?.code, b.model.requests]).toEqual(["budget_exceeded", []]);
  });

  it("give a duty to one at a time, and pass it on", async () => {
    const running = [];
    const stops = [0, 1, 2].map((n) =>
      db.open({ leaseSeconds: 2 }).peers.lead("chores", async () => {
        running.push(n);
        return async () => void running.splice(running.indexOf(n), 1);
      }),
    );
    for (let left = 3; left > 0; left--) {
      await until(() => running.length > 0);
      expect(running).toHaveLength(1);
      await stops[running[0]]();
    }
  });

  it("let one that wakes from a freeze know that its duty may have passed on", async () => {
    let isMine = () => false;
    const stop = db.open({ leaseSeconds: 1 }).peers.lead("chores", async (check) => {
      isMine = check;
      return async () => {};
    });
    await until(() => isMine());
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    expect(isMine()).toBe(false);
    await stop();
  });

  it("tell the time by the database, whatever their own clock says", async () => {
    const real = Date.now;
    const skewed = vi.spyOn(Date, "now").mockImplementation(() => real() + 86_400_000);
    onTestFinished(() => skewed.mockRestore());
    const a = await gateway([reply("ok")]);
    const { session } = await a.runtime.submit({ text: "go" });
    const [{ entry }] = await entriesOf(a, session);
    expect(Math.abs(entry.time - real())).toBeLessThan(600_000);
  });
});
