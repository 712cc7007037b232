import { mkdirSync, writeFileSync } from "node:fs";
import { BIN, emptyHome } from "@openclaw/e2e/home";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";
import { longPdf, png } from "@openclaw/e2e/sample-files";
import { WITH_HTTP } from "./http-client.js";
import { compare, median, report, timeProcess } from "./measure.js";

const WORKSPACE = "agents/default/workspace";
const ROUNDS = 5;

/** What reading a document costs, and what photos do to a session. */
export async function run() {
  const model = await modelServer(
    ({ messages }) => {
      const last = messages.at(-1);
      if (last.role === "tool") return textOf(last).includes("Clause") ? "read" : "FAILED";
      const [, path, offset] = /read (\S+) from (\d+)$/.exec(textOf(last)) ?? [];
      return path ? call("read", { path, offset: Number(offset) }) : "ok";
    },
    { record: false },
  );
  const home = emptyHome({ ...model.config(), ...WITH_HTTP });
  await home.json("setup");
  await photos(home);
  await documents(home);
  model.close();
  await home.remove();
}

async function documents(home) {
  const { url, token } = await home.gateway();
  async function turn(content, expected) {
    const start = performance.now();
    const response = await fetch(`${url}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ messages: [{ role: "user", content }] }),
    });
    const reply = (await response.json()).choices?.[0].message.content;
    if (reply !== expected) throw new Error(`"${content}" was answered with ${reply}`);
    return { ms: performance.now() - start };
  }
  let count = 0;
  /** A file that no cache has seen. */
  function fresh(bytes) {
    writeFileSync(home.path(`${WORKSPACE}/a.pdf`), Buffer.concat([bytes, Buffer.from(`% ${count++}\n`)]));
    return turn("read a.pdf from 1", "read");
  }
  const [short, long] = [longPdf(100), longPdf(1000)];
  const got = await compare(
    { short: () => fresh(short), long: () => fresh(long), next: () => turn("read a.pdf from 2000", "read") },
    ROUNDS,
  );
  report("Reading a PDF, 1,000 pages / 100", got.long.ms, got.short.ms, "ms", { atMost: 12 });
  report("Its second page of results / its first", got.next.ms, got.long.ms, "ms", { atMost: 0.1 });

  const [idle, busy] = [[], []];
  while (idle.length < 100) idle.push((await turn("hi", "ok")).ms);
  let isParsing = true;
  const parsing = fresh(long).finally(() => {
    isParsing = false;
  });
  while (isParsing) busy.push((await turn("hi", "ok")).ms);
  await parsing;
  report("Another turn meanwhile / when idle", median(busy), median(idle), "ms", { atMost: 3 });
  console.log(
    `  ${busy.length} turns were answered meanwhile, the slowest in ${Math.max(...busy).toFixed(0)} ms`,
  );
}

async function photos(home) {
  mkdirSync(home.path("photos"));
  const flags = Array.from({ length: 50 }, (_, index) => {
    const path = home.path(`photos/${index}.png`);
    writeFileSync(
      path,
      png(500, 500, () => Math.random() * 256),
    );
    return ["--attach", path];
  });
  await home.json("agent", "-m", "hi", "--session-key", "photos", ...flags.flat());
  await home.json("agent", "-m", "hi", "--session-key", "none");
  const open = (key) => () => timeProcess([BIN, "sessions", "show", key], home.env);
  const got = await compare({ photos: open("photos"), none: open("none") }, 15);
  report("Opening a session, 50 photos / none", got.photos.ms, got.none.ms, "ms", { atMost: 1.1 });
}
