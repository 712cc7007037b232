import { BIN, emptyHome } from "@openclaw/e2e/home";
import { modelServer } from "@openclaw/e2e/model-server";
import { fileStorage } from "@openclaw/fs-storage";
import { compare, report, timeProcess } from "./measure.js";

const NOTES = "agents/default/workspace/memory";

/** Memory search among many notes, and how long the gateway stops answering while it works at its stated limits. */
export async function run() {
  const model = await modelServer();
  const [small, large] = [emptyHome(model.config()), emptyHome(model.config())];
  await addNotes(small, 1000);
  await addNotes(large, 10_000);
  const search = (home) => () =>
    timeProcess([BIN, "memory", "search", `${wordOf(7)} ${wordOf(300)}`], home.env);
  const turn = () => timeProcess([BIN, "agent", "-m", "hi", "--session-key", crypto.randomUUID()], small.env);

  const job = await large.json(
    "cron",
    "add",
    "--name",
    "job",
    "--cron",
    "0 9 * * *",
    "--tz",
    "Asia/Seoul",
    "--message",
    "Report",
  );
  const jobs = fileStorage(large.path()).records("jobs");
  for (let n = 1; n < 1000; n++) {
    const schedule = { ...job.schedule, expr: `${n % 60} ${n % 24} * * *` };
    await jobs.update(`job-${n}`, () => ({ ...job, id: `job-${n}`, schedule, estimate: undefined }));
  }
  const gateway = await large.gateway();
  const stalls = {};
  for (const args of [
    ["memory", "search", "first"],
    ["memory", "search", wordOf(7)],
    ["memory", "status"],
    ["cron", "list"],
    ["status"],
    ["doctor", "--offline"],
  ])
    stalls[args.slice(0, 3).join(" ")] = await longestStall(gateway.url, large.run(...args));
  await gateway.stop();

  const got = await compare({ small: search(small), large: search(large), turn }, 7);
  report("Cold memory search, 10,000 notes / 1,000, time", got.large.ms, got.small.ms, "ms", { atMost: 2 });
  report("Cold memory search, 10,000 notes / 1,000, memory", got.large.mb, got.small.mb, "MB", {
    atMost: 1.5,
  });
  for (const [name, ms] of Object.entries(stalls))
    report(`Stall during ${name} / cold turn`, ms, got.turn.ms, "ms", { atMost: 0.1 });
  model.close();
  await Promise.all([small.remove(), large.remove()]);
}

/** Two syllables, so that the notes have about as many terms as Korean prose. */
const wordOf = (number) =>
  String.fromCharCode(0xac00 + ((number * 37) % 11_172), 0xac00 + ((number * 101) % 997));

async function addNotes(home, count) {
  await home.json("setup");
  let seed = 1;
  const nextWord = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return wordOf(Math.floor((seed / 2_147_483_647) ** 3 * 20_000));
  };
  for (let n = 0; n < count; n++)
    home.write(`${NOTES}/${n}.md`, Array.from({ length: 150 }, nextWord).join(" "));
}

async function longestStall(url, work) {
  let [longest, isDone] = [0, false];
  await fetch(`${url}/healthz`);
  work.finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const start = performance.now();
    await (await fetch(`${url}/healthz`)).text();
    longest = Math.max(longest, performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  return longest;
}
