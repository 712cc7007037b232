// Usage: npm run bench [-- <suite>...]. See docs/performance.md for what each figure means.
import { availableParallelism } from "node:os";

const SUITES = {
  cold: () => import("./cold.js"),
  gateway: () => import("./gateway.js"),
  undo: () => import("./undo.js"),
  load: () => import("./load.js"),
  postgres: () => import("./postgres.js"),
  chaos: () => import("./chaos.js"),
  kills: () => import("./kills.js"),
  migrate: () => import("./switching/scale.js"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ["cold", "gateway"];
const unknown = names.filter((name) => !(name in SUITES));
if (unknown.length > 0)
  throw new Error(`No suite ${unknown.join(", ")}. There are: ${Object.keys(SUITES).join(", ")}.`);

console.log(`Node ${process.version} on ${process.platform}, ${availableParallelism()} cores\n`);
for (const name of names) await (await SUITES[name]()).run();
