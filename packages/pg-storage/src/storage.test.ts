import { attachmentsSuite, ledgerSuite, recordsSuite, sessionStoreSuite } from "@openclaw/core/testing";
import { beforeEach, describe, expect, it } from "vitest";
import { Database } from "./database.js";
import { postgresStorage } from "./index.js";
import { migrate } from "./schema/migrate.js";
import { MIGRATIONS } from "./schema/migrations.js";
import { until, usePostgres } from "./server.fixture.js";

const db = usePostgres("the tests of PostgreSQL storage");
const ONE = { agentId: "a", sessionId: "one" };
const patient = () => new AbortController().signal;
const texts = async (lines) => {
  const all = [];
  for await (const { text } of lines) all.push(text);
  return all;
};

describe.skipIf(db.skipped)("on PostgreSQL", () => {
  beforeEach(() => db.empty());

  for (const [suite, portOf] of [
    [sessionStoreSuite, (storage) => storage.sessions],
    [recordsSuite, (storage) => storage.records("things", "a")],
    [attachmentsSuite, (storage) => storage.attachments],
    [ledgerSuite, (storage) => storage.ledger],
  ]) {
    for (const [name, check] of Object.entries(suite)) it(name, () => check(portOf(db.open())));
  }

  it("adds attachments to a database of the first version, whose release can go on using it", async () => {
    const older = new Database({ url: db.url, listenUrl: db.url, poolSize: 1 });
    await older.query("drop schema openclaw cascade");
    await migrate(older.query, "here", MIGRATIONS.slice(0, 1));
    await db.sql("insert into openclaw.records values ('things', 'a', '', '\"k\"', '1')");
    const storage = db.open();
    await storage.attachments.put("a", "id", Uint8Array.of(1));
    await migrate(older.query, "here", MIGRATIONS.slice(0, 1)).finally(() => older.close());
    expect(await storage.records("things", "a").list()).toEqual([{ key: "k", value: 1 }]);
    const keptAs = await storage.retire("a");
    expect(await storage.attachments.list("a")).toEqual([]);
    expect(await storage.attachments.list(keptAs)).toMatchObject([{ id: "id", bytes: 1 }]);
  });

  it("pages through a long transcript both ways, blank lines included", async () => {
    const { sessions } = db.open();
    const lines = Array.from({ length: 900 }, (_, n) => (n % 7 ? `${n} ${'한\\"'.repeat(n)}` : ""));
    const writer = await sessions.acquire(ONE, patient());
    await writer.append(lines.slice(0, 1));
    await writer.append(lines.slice(1));
    expect(await texts(sessions.read(ONE))).toEqual(lines);
    expect(await texts(sessions.readBackwards(ONE))).toEqual(lines.toReversed());
  });

  it("keeps records of megabytes, under keys that text cannot hold, and loses no update between gateways", async () => {
    const all = [db.open(), db.open(), db.open()].map((storage) => storage.records("undo"));
    const big = `\0\ud800${"가".repeat(2_000_000)}`;
    await all[0].update("a\0\ud800", () => big);
    expect((await all[1].get("a\0\ud800")) === big).toBe(true);
    await Promise.all(Array.from({ length: 30 }, (_, n) => all[n % 3].update("n", (sum = 0) => sum + 1)));
    expect(await all[2].get("n")).toBe(30);
  });

  it("refuses every write from a holder whose lease has passed to another", async () => {
    const [old, next] = [db.open(), db.open()];
    const stale = await old.sessions.acquire(ONE, patient());
    await stale.append(["1"]);
    expect(await next.peers.claim(ONE)).toEqual({ holder: old.peers.id });
    await db.sql("update openclaw.leases set holder = null");
    const writer = await next.sessions.acquire(ONE, patient());

    await expect(stale.append(["stale"])).rejects.toThrow("lost its hold");
    await expect(old.sessions.remove(ONE)).rejects.toThrow("lost its hold");
    await stale.release();
    await writer.append(["2"]);
    expect(await texts(next.sessions.read(ONE))).toEqual(["1", "2"]);
  });

  it("refuses to write after lines that a crash of the database took", async () => {
    const writer = await db.open().sessions.acquire(ONE, patient());
    await writer.append(["1"]);
    await writer.append(["2"], { flush: false });
    await db.sql("delete from openclaw.entries where seq > 2; update openclaw.sessions set bytes = 2");
    await expect(writer.append(["3"])).rejects.toMatchObject({ code: "storage_failed" });
  });

  it("keeps what was deleted or rewritten until it is purged", async () => {
    const storage = db.open();
    const writer = await storage.sessions.acquire(ONE, patient());
    await writer.append(["1", "bad"]).finally(() => writer.release());
    await storage.rewrite(ONE, async () => ["1", '"2"']);
    expect(await texts(storage.sessions.readBackwards(ONE))).toEqual(['"2"', "1"]);
    expect(await storage.archives("a", 0)).toEqual([]);
    const [archive] = await storage.archives("a", Date.now() + 60_000);
    await archive.purge();
    expect(await db.sql("select line from openclaw.entries order by seq")).toEqual([["1"], ['"2"']]);
  });

  it("lists just the newest sessions when asked to, and counts them all", async () => {
    const storage = db.open();
    for (const [index, sessionId] of ["b", "c", "a"].entries()) {
      const writer = await storage.sessions.acquire({ ...ONE, sessionId }, patient());
      await writer.append(["1"]).finally(() => writer.release());
      await storage.inventory.setUpdatedAt({ ...ONE, sessionId }, index * 1000);
    }
    expect((await storage.sessions.list("a", 2)).map(({ sessionId }) => sessionId).sort()).toEqual([
      "a",
      "c",
    ]);
    expect([await storage.countSessions("a"), await storage.countSessions("a", 2000)]).toEqual([3, 1]);
  });

  it("leaves nothing of a retired agent to a new one of its name", async () => {
    const { sessions, records, inventory, retire } = db.open();
    const writer = await sessions.acquire(ONE, patient());
    await writer.append(["1"]);
    await sessions.bind(ONE, "k", undefined);
    await records("pins", "a").update("k", () => 1);
    await retire("a");
    await expect(writer.append(["2"])).rejects.toThrow("lost its hold");
    expect([
      await texts(sessions.read(ONE)),
      await records("pins", "a").list(),
      await inventory.agents(),
    ]).toEqual([[], [], []]);
    expect(await db.sql("select line from openclaw.entries")).toEqual([["1"]]);
  });

  it("gives back a lease, and counts spending, that an outage held up", async () => {
    const storage = db.open({ leaseSeconds: 1 });
    const writer = await storage.sessions.acquire(ONE, patient());
    await db.server.stop();
    const tokens = { input: 5, output: 1, cacheRead: 0, cacheWrite: 0 };
    await storage.ledger.record({ agentId: "a", day: "2030-01-01", ...tokens });
    await writer.release();
    expect(storage.peers.connected).toBe(false);
    await expect(storage.sessions.lookup("a", "k")).rejects.toThrow("is not available");
    await db.server.start();
    await until(async () => (await storage.sessions.unfinished()).length === 1);
    expect(await storage.ledger.totals("a", "2030-01")).toMatchObject({ input: 5, requests: 1 });
  });

  it("migrates once when several gateways start together, and rolls forward", async () => {
    await Promise.all([1, 2, 3, 4, 5].map(() => db.open().sessions.list("a")));
    const later = new Database({ url: db.url, listenUrl: db.url, poolSize: 2 });
    const adding = { worksFrom: 1, sql: "create table openclaw.more (n int)" };
    await Promise.all([1, 2].map(() => migrate(later.query, "here", [...MIGRATIONS, adding])));
    expect(await db.sql("select count(*) from openclaw.migrations")).toEqual([[`${MIGRATIONS.length + 1}`]]);
    expect(await db.open().sessions.list("a")).toEqual([]);

    const breaking = { worksFrom: MIGRATIONS.length + 2, sql: "drop table openclaw.more" };
    await migrate(later.query, "here", [...MIGRATIONS, adding, breaking]).finally(() => later.close());
    await expect(db.open().sessions.list("a")).rejects.toMatchObject({ code: "storage_too_new" });
  });

  it("names what is wrong with a database, and never its password", async () => {
    const failure = (url) => db.open({ url }).sessions.list("a");
    const missing = `${db.url.replace("@", ":hunter22@")}x`;
    await expect(failure(missing)).rejects.toThrow(/^(?!.*hunter22).*does not exist. Check storage.url/);
    const latin = await db.server.database("encoding 'LATIN1' template template0");
    await expect(failure(latin)).rejects.toThrow("has the encoding LATIN1");
    expect(() => postgresStorage({ url: "mysql://u:hunter22@h/d" })).toThrow("has to look like");
  });
});
