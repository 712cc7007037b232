import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const REPORT_PEAK = fileURLToPath(new URL("floors/report-peak.cjs", import.meta.url));

export const floor = (name) => fileURLToPath(new URL(`floors/${name}.js`, import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs Node to its end. Gives the wall time and the peak of its resident memory. */
export async function timeProcess(args, env, { quiet = false } = {}) {
  const start = performance.now();
  const child = spawn(process.execPath, ["-r", REPORT_PEAK, ...args], {
    env,
    stdio: ["ignore", "ignore", quiet ? "ignore" : "inherit", "pipe"],
  });
  const peak = once(child.stdio[3], "data");
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`node ${args.join(" ")} exited with ${code}`);
  return { ms: performance.now() - start, mb: Number((await peak)[0]) / 1024 };
}

/** Takes turns between the subjects, so that a busy moment slows all alike. The first round only warms caches. */
export async function compare(subjects, rounds) {
  const samples = Object.fromEntries(Object.keys(subjects).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, measure] of Object.entries(subjects)) {
      const sample = await measure();
      if (round > 0) samples[name].push(sample);
    }
  }
  const medians = (list) =>
    Object.fromEntries(Object.keys(list[0]).map((key) => [key, median(list.map((sample) => sample[key]))]));
  return Object.fromEntries(Object.entries(samples).map(([name, list]) => [name, medians(list)]));
}

export function residentMb(pid) {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

/** One line: ours against its floor, and whether the ratio is within `atMost` or `atLeast`. */
export function report(name, ours, base, unit, { atMost = Infinity, atLeast = 0 }) {
  const ratio = ours / base;
  const target = atLeast ? `at least ${atLeast.toFixed(2)}` : `at most ${atMost}`;
  const verdict = ratio <= atMost && ratio >= atLeast ? "met" : "MISSED";
  const goal = atLeast || atMost < Infinity ? `; ${target}: ${verdict}` : "";
  console.log(
    `${name.padEnd(46)} ${ratio.toFixed(2)}x  (${ours.toFixed(0)} / ${base.toFixed(0)} ${unit}${goal})`,
  );
}
