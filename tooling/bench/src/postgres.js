import { readdirSync, readFileSync } from "node:fs";
import { emptyHome } from "@openclaw/e2e/home";
import { modelServer } from "@openclaw/e2e/model-server";
import { startPostgres } from "@openclaw/test-postgres";
import { turnsPerSecond, WITH_HTTP } from "./http-client.js";
import { compare, report } from "./measure.js";

const ENTRIES = 1_000_000;
const SESSIONS = 1_000_000;
const CHUNKS = 200;
const TURNS = 600;
const TICK_MS = 10;

export async function run() {
  const model = await modelServer(() => "ok", { record: false });
  // A server each, so that the small database does not share the large one's cache and log.
  const servers = [await startPostgres(), await startPostgres()];
  const homes = [];

  async function subject(server) {
    const url = await server?.database();
    const home = emptyHome({
      ...model.config(),
      ...WITH_HTTP,
      ...(url && { storage: { kind: "postgres", url } }),
    });
    homes.push(home);
    const gateway = await home.gateway();
    const number = async (statement) => Number((await server.sql(url, statement))[0][0]);
    return { home, server, gateway, number, sql: (statement) => server.sql(url, statement) };
  }

  try {
    const [files, small, large] = [await subject(), await subject(servers[0]), await subject(servers[1])];
    await fill(large);
    const costs = await compare(
      { files: () => cost(files), small: () => cost(small), large: () => cost(large) },
      5,
    );
    const count = (what) => large.number(`select count(*) from openclaw.${what}`);
    const sizes = [await small.number("select count(*) from openclaw.entries"), await count("entries")];
    console.log(`Entries at the end: ${sizes[0]} in the small database, ${sizes[1]} in the large one`);
    for (const [kind, name] of Object.entries({ fresh: "new sessions", continued: "38-turn sessions" })) {
      const [onFiles, onSmall, onLarge] = [costs.files[kind], costs.small[kind], costs.large[kind]];
      report(`PostgreSQL / files, ${name}`, onSmall, onFiles, "turns a second", { atLeast: 0.5 });
      report(`A turn's cost, large / small, ${name}`, 1e6 / onLarge, 1e6 / onSmall, "µs", { atMost: 1.3 });
    }
    report("One client's turn, large / small", 1e6 / costs.large.alone, 1e6 / costs.small.alone, "µs", {
      atMost: 1.3,
    });
    await sizing(large, model);
  } finally {
    model.close();
    for (const home of homes) await home.remove();
    for (const server of servers) await server.remove();
  }
}

async function cost({ gateway: { url } }) {
  const run = crypto.randomUUID();
  return {
    fresh: await turnsPerSecond(url, { turns: TURNS }),
    continued: await turnsPerSecond(url, { turns: TURNS, userOf: (index) => `${run}-${index}` }),
    alone: await turnsPerSecond(url, { turns: TURNS / 4, clients: 1, userOf: () => run }),
  };
}

/** Multiplies one real session of a few turns, with its key and its usage, until there are enough entries. */
async function fill({ gateway, sql, number }) {
  await turnsPerSecond(gateway.url, { turns: 2, clients: 1, userOf: () => "pattern" });
  const copies = `generate_series(1, ${Math.ceil(ENTRIES / (await number("select count(*) from openclaw.entries")))}) as n`;
  await sql(`
    insert into openclaw.sessions (agent_id, session_id, bytes, updated_at)
      select agent_id, gen_random_uuid(), bytes, updated_at from openclaw.sessions, ${copies};
    insert into openclaw.entries
      select s.id, seq, epoch, line from openclaw.sessions s, openclaw.entries where s.id <> session order by 1, 2;
    insert into openclaw.session_keys
      select agent_id, sha256(session_id::bytea), to_json('agent:default:' || session_id), session_id
      from openclaw.sessions where id > 1;
    insert into openclaw.usage select agent_id, day, '0' || n || id, request from openclaw.usage, ${copies}`);
  await sql("vacuum analyze");
  await sql("checkpoint");
}

/** What a turn takes beside a second gateway that only listens, for the estimate in docs/deployment.md. */
async function sizing({ home, gateway, server, sql, number }, model) {
  const listener = await home.gateway();
  model.answer = () => ({ text: Array(CHUNKS).fill("word ") });
  const sample = async () => ({
    "ms in its gateway": cpuMs(gateway.child.pid),
    "ms in the other": cpuMs(listener.child.pid),
    "ms in PostgreSQL": cpuMs(server.pid),
    "bytes stored": await number("select pg_database_size(current_database())"),
    "bytes of WAL": await number("select pg_current_wal_lsn() - '0/0'"),
  });
  await turnsPerSecond(gateway.url, { turns: TURNS / 2 });
  for (const [name, userOf] of Object.entries({
    "A session's first turn": () => crypto.randomUUID(),
    "A later turn": (index) => `sizing-${index}`,
  })) {
    const before = await sample();
    await turnsPerSecond(gateway.url, { turns: TURNS, userOf });
    const each = Object.entries(await sample()).map(
      ([what, value]) => `${((value - before[what]) / TURNS).toFixed(1)} ${what}`,
    );
    console.log(`${name}, of ${CHUNKS} chunks: ${each.join(", ")}`);
  }

  await sql(`
    insert into openclaw.sessions (agent_id, session_id, bytes, updated_at)
    select 'default', gen_random_uuid(), 0, now() - interval '1 day' - random() * interval '1 year'
    from generate_series(1, ${SESSIONS} - (select count(*) from openclaw.sessions))`);
  await sql("vacuum analyze openclaw.sessions");
  const start = performance.now();
  await home.json("gateway", "call", "sessions.list", "--params", '{"limit": 20}');
  console.log(
    `A command that lists the newest 20 of ${SESSIONS} sessions: ${(performance.now() - start).toFixed(0)} ms`,
  );
}

/** The processor time of a process and its children, living and dead. Linux only. */
function cpuMs(pid) {
  let ticks = 0;
  for (const other of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    const fields = statOf(other);
    if (Number(other) === pid || Number(fields[1]) === pid)
      ticks += fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  }
  return ticks * TICK_MS;
}

function statOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1).split(" ");
  } catch {
    return [];
  }
}
