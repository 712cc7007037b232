import { setTimeout as sleep } from "node:timers/promises";
import { emptyHome } from "./home.js";
import { call, modelServer, textOf } from "./model-server.js";

const HOOKS = { enabled: true, token: "hook-token", allowRequestSessionKey: true };
const MODEL_MS = 300;
const REQUEST_MS = 1500;

/** Leaves the fence as it is, and notes each write that it turns away. */
const COUNT_REFUSALS = `
  create table public.refusals (holder uuid);
  alter function openclaw.holds rename to really_holds;
  create function openclaw.holds(p_name text, p_holder uuid, p_epoch bigint) returns boolean language plpgsql as $$
  begin
    if openclaw.really_holds(p_name, p_holder, p_epoch) then return true; end if;
    insert into public.refusals values (p_holder);
    return false;
  end $$`;

/**
 * Three gateways on one database, under load, through a list of faults: `kill`, `freeze`, `restart` and `crash`.
 * The last two are the database's. Gives what happened, and what went wrong by the transcripts.
 */
export async function chaos(postgres, { faults, leaseSeconds, sessions, calmMs }) {
  const url = await postgres.database();
  const sql = (statement) => postgres.sql(url, statement);
  const number = async (statement) => Number((await sql(statement))[0][0]);
  const model = await modelServer(answerer(), { record: false });
  const home = emptyHome({
    ...model.config({ contextWindow: 1_000_000 }),
    storage: { kind: "postgres", url, leaseSeconds },
    gateway: { auth: { token: "gateway-token" } },
    hooks: HOOKS,
    tools: { exec: { mode: "full" } },
  });
  const gateways = [];
  const seen = { takeoverMs: [], backMs: [], takenOver: 0, ackedWhileDown: 0, readyWhileDown: 0 };

  async function addGateway() {
    const started = await home.gateway();
    const ids = (await sql("select id from openclaw.live_gateways")).flat();
    gateways.push({ ...started, id: ids.find((id) => !gateways.some((other) => other.id === id)) });
  }

  /** Sends a signal to the gateway that holds most sessions, and waits until the others have them all. */
  async function strike(signal) {
    const held = "openclaw.leases where name like 'session/%'";
    const [[busiest] = []] = await sql(`select holder from ${held} group by 1 order by count(*) desc`);
    const victim = gateways.find(({ id }) => id === busiest) ?? gateways[0];
    const start = performance.now();
    victim.child.kill(signal);
    const count = await number(`select count(*) from ${held} and holder = '${victim.id}'`);
    await sql(untilNone(`${held} and holder = '${victim.id}'`));
    if (count > 0) seen.takeoverMs.push(Math.round(performance.now() - start));
    seen.takenOver += count;
    await sql(untilNone(`openclaw.live_gateways where id = '${victim.id}'`));
    return victim;
  }

  async function outage(mode) {
    await postgres.stop(mode);
    for (const gateway of gateways) {
      if (await send(gateway, "probe", crypto.randomUUID())) seen.ackedWhileDown++;
      if (await isReady(gateway)) seen.readyWhileDown++;
    }
    await sleep(calmMs);
    await postgres.start();
    const start = performance.now();
    for (const gateway of gateways) while (!(await isReady(gateway))) await sleep(20);
    seen.backMs.push(Math.round(performance.now() - start));
  }

  const FAULTS = {
    async kill() {
      gateways.splice(gateways.indexOf(await strike("SIGKILL")), 1);
      await addGateway();
    },
    freeze: async () => (await strike("SIGSTOP")).child.kill("SIGCONT"),
    restart: () => outage("fast"),
    crash: () => outage("immediate"),
  };

  let load;
  try {
    while (gateways.length < 3) await addGateway();
    await sql(COUNT_REFUSALS);
    load = startLoad(gateways, sessions);
    for (const fault of faults) await sleep(calmMs).then(FAULTS[fault]);
    await sleep(calmMs);
    await load.stop();
    await sql(untilNone("openclaw.leases where name like 'session/%'"));

    const rows = await sql("select session, epoch, line from openclaw.entries order by session, seq");
    const effects = home.read("agents/default/workspace/effects.txt").trim().split("\n");
    const { counts, wrong } = audit(rows, load.acknowledged);
    return {
      takeoverMs: seen.takeoverMs,
      backMs: seen.backMs,
      counts: {
        ...counts,
        "commands run": effects.length,
        "sessions taken over": seen.takenOver,
        "stale writes refused": await number("select count(*) from public.refusals"),
      },
      wrong: {
        ...wrong,
        "commands run twice": effects.length - new Set(effects).size,
        "inputs acknowledged without a database": seen.ackedWhileDown,
        "gateways ready without a database": seen.readyWhileDown,
        "gateways that ended by themselves": gateways.filter(({ child }) => child.exitCode !== null).length,
      },
    };
  } finally {
    load?.abandon();
    model.close();
    await home.remove();
  }
}

function untilNone(rows) {
  return `set statement_timeout = '90s';
    do $$ begin while exists (select from ${rows}) loop perform pg_sleep(0.02); end loop; end $$`;
}

const namesIn = (message) => textOf(message).match(/msg\d+/g) ?? [];

/** Names each input that it answers. For every fifth it first runs a command, whose effect is that call's own. */
function answerer() {
  return async ({ messages }, count) => {
    await sleep(MODEL_MS * (0.5 + Math.random()));
    const since = messages.findLastIndex(({ role, tool_calls }) => role === "assistant" && !tool_calls);
    const names = messages.slice(since + 1).flatMap(namesIn);
    const hasRun = messages.slice(since + 1).some(({ role }) => role === "tool");
    return names.some((name) => /[05]$/.test(name)) && !hasRun
      ? call("exec", { command: `echo ${count} >> effects.txt` })
      : `re ${names.join(" ")}`;
  };
}

/** One client for each session. Like a real one, it sends an input again, anywhere, until it is acknowledged. */
function startLoad(gateways, sessions) {
  const acknowledged = [];
  let [next, stopping, abandoned] = [0, false, false];
  const anyGateway = () => gateways[Math.floor(Math.random() * gateways.length)];
  const clients = Array.from({ length: sessions }, async (_, session) => {
    while (!stopping && !abandoned) {
      const name = `msg${next++}`;
      while (!abandoned && !(await send(anyGateway(), `s${session}`, name))) await sleep(100);
      acknowledged.push(name);
      await sleep(MODEL_MS * (0.5 + 2 * Math.random()));
    }
  });
  return {
    acknowledged,
    async stop() {
      stopping = true;
      await Promise.all(clients);
    },
    abandon() {
      abandoned = true;
    },
  };
}

const isOk = (url, request) =>
  fetch(url, { ...request, signal: AbortSignal.timeout(REQUEST_MS) })
    .then((response) => response.text().then(() => response.ok))
    .catch(() => false);

const isReady = ({ url }) => isOk(`${url}/readyz`);

const send = ({ url }, sessionKey, message) =>
  isOk(`${url}/hooks/agent`, {
    method: "POST",
    headers: { "x-openclaw-token": HOOKS.token, "idempotency-key": message },
    body: JSON.stringify({ sessionKey, message }),
  });

/** A stale holder's line would have an older epoch than the line before it, or another parent than that line. */
function audit(rows, acknowledged) {
  const lines = rows.map(([session, epoch, text]) => ({
    session,
    epoch: Number(epoch),
    ...JSON.parse(text),
  }));
  const ofType = (type) => lines.filter(({ customType }) => customType === `openclaw.${type}`);
  const timesSaid = (role) => {
    const times = new Map();
    for (const name of lines.flatMap(({ message }) => (message?.role === role ? namesIn(message) : [])))
      times.set(name, (times.get(name) ?? 0) + 1);
    return times;
  };
  const [asked, answered] = [timesSaid("user"), timesSaid("assistant")];
  const stale = lines.filter(({ session, epoch, parentId }, index) => {
    const before = lines[index - 1];
    if (before?.session !== session) return false;
    return epoch < before.epoch || (before.type !== "session" && parentId !== before.id);
  });
  return {
    counts: {
      "inputs acknowledged": acknowledged.length,
      turns: ofType("turn_ended").length,
      "turns resumed": ofType("turn_resumed").length,
    },
    wrong: {
      "inputs lost": acknowledged.filter((name) => !asked.has(name) || !answered.has(name)).length,
      "inputs answered twice": acknowledged.filter((name) => asked.get(name) > 1 || answered.get(name) > 1)
        .length,
      "turns that failed": ofType("turn_ended").filter(({ data }) => data.status !== "ok").length,
      "lines from a stale holder": stale.length,
    },
  };
}
