import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { BIN, emptyHome } from "@openclaw/e2e/home";
import { modelServer } from "@openclaw/e2e/model-server";
import { complete, turnsPerSecond, WITH_HTTP } from "./http-client.js";
import { compare, floor, report, residentMb } from "./measure.js";

const SETTLE_MS = 1500;

export async function run() {
  const model = await modelServer(() => "ok", { record: false });
  const home = emptyHome({ ...model.config(), ...WITH_HTTP });
  await home.json("setup");

  /** Starts a server, lends `use` its address, and stops it. */
  const serving = (args, use) => async () => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { env: home.env, stdio: ["ignore", "pipe", "ignore"] });
    const { url } = JSON.parse((await once(child.stdout, "data"))[0]);
    const sample = { ms: performance.now() - start, ...(await use(url, child.pid)) };
    child.kill();
    await once(child, "exit");
    return sample;
  };
  const servers = {
    floor: [floor("server"), `${model.baseUrl}/chat/completions`, home.path("floor.log")],
    ours: [BIN, "gateway", "--port", "0", "--json"],
  };
  const both = (use, rounds) =>
    compare({ floor: serving(servers.floor, use), ours: serving(servers.ours, use) }, rounds);

  const idle = await both(async (_, pid) => ({ mb: await sleep(SETTLE_MS).then(() => residentMb(pid)) }), 7);
  report("Gateway ready / minimal server", idle.ours.ms, idle.floor.ms, "ms", { atMost: 2.5 });
  report("Idle memory / minimal server", idle.ours.mb, idle.floor.mb, "MB", { atMost: 1.4 });

  const busy = await both(async (url) => {
    const run = crypto.randomUUID();
    await turnsPerSecond(url, { turns: 1000 });
    return {
      fresh: await turnsPerSecond(url, { turns: 1000 }),
      continued: await turnsPerSecond(url, { turns: 800, userOf: (index) => `${run}-${index}` }),
    };
  }, 3);
  report("Turns a second, 16 clients, new sessions", busy.ours.fresh, busy.floor.fresh, "a second", {
    atLeast: 0.4,
  });
  report(
    "Turns a second, 16 clients, 50-turn sessions",
    busy.ours.continued,
    busy.floor.continued,
    "a second",
    { atLeast: 0.33 },
  );

  const { short, long } = await serving(servers.ours, (url) => {
    const stream = (chunks) => async () => {
      model.answer = () => ({ text: Array(chunks).fill("단어 ") });
      const start = performance.now();
      await complete(url);
      return { ms: performance.now() - start };
    };
    return compare({ short: stream(2000), long: stream(20_000) }, 7);
  })();
  report("Streaming 20,000 chunks / 2,000", long.ms, short.ms, "ms", { atMost: 11 });
  model.close();
  await home.remove();
}
