// Usage: npm run bench [-- <suite>... [--against <openclaw.js>]]. See docs/performance.md for what each figure means.
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const SUITES = {
  cold: () => import("./cold.js"),
  gateway: () => import("./gateway.js"),
  plugins: () => import("./plugins.js"),
  chats: () => import("./chats.js"),
  undo: () => import("./undo.js"),
  access: () => import("./access.js"),
  scale: () => import("./scale.js"),
  browser: () => import("./browser.js"),
  page: () => import("./page.js"),
  documents: () => import("./documents.js"),
  load: () => import("./load.js"),
  postgres: () => import("./postgres.js"),
  chaos: () => import("./chaos.js"),
  kills: () => import("./kills.js"),
  migrate: () => import("./switching/scale.js"),
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string" } },
});
const against = values.against && resolve(process.env.INIT_CWD ?? "", values.against);
const names = positionals.length > 0 ? positionals : ["cold", "gateway", "scale", "undo"];
const unknown = names.filter((name) => !(name in SUITES));
if (unknown.length > 0)
  throw new Error(`No suite ${unknown.join(", ")}. There are: ${Object.keys(SUITES).join(", ")}.`);

console.log(`Node ${process.version} on ${process.platform}, ${availableParallelism()} cores\n`);
for (const name of names) await (await SUITES[name]()).run({ against });
