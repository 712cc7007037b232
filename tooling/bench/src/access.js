import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { BIN, emptyHome } from "@openclaw/e2e/home";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";
import { compare, report, timeProcess } from "./measure.js";

const FILES = 100_000;
const DOWNLOAD = Buffer.alloc(512 * 1024 * 1024);

/** What a large granted folder and containment add to a turn and to a command. */
export async function run() {
  /** When each request arrived. A command takes the time between two of them. */
  const arrivals = [];
  let result = "";
  const model = await modelServer(({ messages }) => {
    arrivals.push(performance.now());
    const last = messages.at(-1);
    if (last.role === "tool") result = textOf(last);
    const [, command, times] =
      /run (.*) x(\d+)$/.exec(textOf(messages.findLast(({ role }) => role === "user"))) ?? [];
    const done = messages.filter(({ role }) => role === "tool").length;
    return command && done < Number(times) ? call("exec", { command, yieldMs: 600_000 }) : "ok";
  });
  const homes = Object.fromEntries(
    ["plain", "granted", "contained"].map((name) => [
      name,
      emptyHome({ ...model.config(), security: { containment: name === "contained" ? "on" : "off" } }),
    ]),
  );
  for (const home of Object.values(homes)) await home.json("setup");
  const folder = join(homes.granted.env.HOME, "Photos");
  for (let index = 0; index < FILES; index++) {
    if (index < 100) mkdirSync(join(folder, String(index)), { recursive: true });
    writeFileSync(join(folder, String(index % 100), `${index}.jpg`), String(index));
  }
  await homes.granted.json("access", "add", folder);

  const turn = (home, message) =>
    timeProcess([BIN, "agent", "-m", message, "--session-key", crypto.randomUUID()], home.env);
  /** The mean time of a turn's commands, leaving out the first, which also loads their code. */
  const command = (home, line) => async () => {
    await turn(home, `run ${line} x6`);
    return { ms: (arrivals.at(-1) - arrivals.at(-6)) / 5 };
  };
  const timed =
    (...argv) =>
    async () => {
      const start = performance.now();
      await promisify(execFile)(argv[0], argv.slice(1));
      return { ms: performance.now() - start };
    };
  // The first command puts the folder's files in stock, and the second sees that this has settled.
  for (const _ of [1, 2]) await turn(homes.granted, "run sh -c : x1").then(() => sleep(2500));

  const talk = await compare(
    { plain: () => turn(homes.plain, "hi"), granted: () => turn(homes.granted, "hi") },
    11,
  );
  report("Turn with no tool, 100,000 granted files / none", talk.granted.ms, talk.plain.ms, "ms", {
    atMost: 1.05,
  });
  const find = timed("find", folder, "-newer", homes.granted.path("openclaw.json"), "-name", "none");
  const got = await compare(
    {
      ...Object.fromEntries(Object.entries(homes).map(([name, home]) => [name, command(home, "sh -c :")])),
      find,
    },
    7,
  );
  report(
    "What those files add to a command / find -newer",
    got.granted.ms - got.plain.ms,
    got.find.ms,
    "ms",
    { atMost: 2 },
  );
  report("Command with no network, contained / not", got.contained.ms, got.plain.ms, "ms", { atMost: 1.2 });

  const server = createServer((_, response) => response.end(DOWNLOAD));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  await homes.contained.json("access", "add", "--host", host);
  const download = (home) => async () => {
    await turn(home, `run curl -s -o /dev/null -w %{speed_download} http://${host}/ x1`);
    return { rate: Number.parseFloat(result) / 1e6 };
  };
  const rates = await compare({ direct: download(homes.plain), proxied: download(homes.contained) }, 5);
  report("Download on loopback, through the proxy / direct", rates.proxied.rate, rates.direct.rate, "MB/s", {
    atLeast: 0.5,
  });
  server.close();
  model.close();
  await Promise.all(Object.values(homes).map((home) => home.remove()));
}
