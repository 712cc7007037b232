import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { BIN, emptyHome } from "@openclaw/e2e/home";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";
import { compare, report, timeProcess } from "./measure.js";

const WORKSPACE = "agents/default/workspace";
const FILES = 10_000;

/** What undo and rehearsal cost in a workspace of 10,000 files, against one that is nearly empty. */
export async function run() {
  let count = 0;
  const model = await modelServer(({ messages }) => {
    const said = messages.at(-1).role === "user" ? textOf(messages.at(-1)) : "";
    if (said.endsWith("write")) return call("write", { path: "note.md", content: `${count++}` });
    return said.endsWith("run") ? call("exec", { command: `echo ${count++} > note.md` }) : "ok";
  });
  const [small, large] = [emptyHome(model.config()), emptyHome(model.config())];
  for (const home of [small, large]) await home.json("setup");
  for (let index = 0; index < FILES; index++)
    large.write(`${WORKSPACE}/${index % 100}/${index}.md`, `${index} `.repeat(400));
  const inBoth = (command, message) =>
    compare(
      Object.fromEntries(
        Object.entries({ small, large }).map(([name, home]) => [
          name,
          () => timeProcess([BIN, command, "-m", message, "--session-key", `s${count++}`], home.env),
        ]),
      ),
      7,
    );

  const talk = await inBoth("agent", "hi");
  report("Turn with no tool, 10,000 files / few", talk.large.ms, talk.small.ms, "ms", { atMost: 1.1 });
  console.log(`  kept for undo: ${bytesKept(large)} bytes`);
  const rehearsal = await inBoth("rehearse", "write");
  report("Rehearsal of a write, 10,000 files / few", rehearsal.large.ms, rehearsal.small.ms, "ms", {
    atMost: 1.1,
  });
  console.log(`  kept for 8 rehearsals: ${bytesKept(large)} bytes, and ${bytesKept(small)} with few files`);
  for (const [label, command, message] of [
    ["Turn with a write", "agent", "write"],
    ["Turn with a command", "agent", "run"],
    ["Rehearsal of a command", "rehearse", "run"],
  ]) {
    const got = await inBoth(command, message);
    report(
      `${label}, 10,000 files / few`,
      got.large.ms,
      got.small.ms,
      "ms",
      command === "rehearse" ? { atMost: 3 } : {},
    );
  }
  model.close();
  await Promise.all([small.remove(), large.remove()]);
}

function bytesKept(home) {
  return readdirSync(home.path(), { recursive: true, withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && /\/(undo|changes|change-contents|rehearsals)\b/.test(entry.parentPath),
    )
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}
