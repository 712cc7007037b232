import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { BIN, emptyHome } from "@openclaw/e2e/home";
import { report, timeProcess } from "../measure.js";
import { onNewerNode } from "./newer-node.js";

/** Migrates and backs up generated installs of several sizes. It needs 4 GB of disk. */
export async function run() {
  // The small install is measured on both sides of the large one, in case the machine's load changes.
  const before = await measure(500, 100);
  const whole = await measure(5000, 100);
  const after = await measure(500, 100);
  const single = await measure(1, 100_000);
  const small = (step, key) => (before[step][key] + after[step][key]) / 2;
  const perGb = (ms, { mb }) => (ms / mb) * 1000;
  for (const step of ["migrate", "backup"]) {
    const times = [perGb(whole[step].ms, whole), perGb(small(step, "ms"), before)];
    report(`${step}: time per GB, 5,000 sessions / 500`, ...times, "ms", { atMost: 1.25 });
    report(`${step}: peak memory, 5,000 sessions / 500`, whole[step].mb, small(step, "mb"), "MB", {
      atMost: 1.5,
    });
  }
  report("migrate: peak memory, one huge session / 500", single.migrate.mb, small("migrate", "mb"), "MB", {
    atMost: 1.5,
  });
  report("migrate: second run / first, 5,000 sessions", whole.again.ms, whole.migrate.ms, "ms", {});
}

async function measure(sessions, entries) {
  const home = emptyHome({});
  try {
    const { mb, digests } = onNewerNode("generate.js", home.path(), sessions, entries);
    const time = (...args) => timeProcess([BIN, ...args], home.env, { quiet: true });
    const [migrate, again] = [await time("migrate"), await time("migrate")];
    for (const [id, digest] of Object.entries(digests)) {
      const bytes = readFileSync(home.path(`agents/main/sessions/${id}.jsonl`));
      const found = createHash("sha256").update(bytes.subarray(bytes.indexOf("\n") + 1));
      if (found.digest("hex") !== digest) throw new Error(`${id} differs from its source.`);
    }
    const backup = await time("backup", "create", home.dir);
    console.log(
      `${sessions} sessions of ${entries} entries, ${mb.toFixed(0)} MB: ${(migrate.ms / 1000).toFixed(1)} s, all entries identical`,
    );
    return { mb, migrate, again, backup };
  } finally {
    await home.remove();
  }
}
