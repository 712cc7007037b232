// Usage: node tooling/release/src/record-release.js <release> [built checkout]
// Records what a release promises to programs, and has it write its stored formats. The tests hold all later code to both.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { publishedPackages, root } from "./packages.js";
import { fieldsOf } from "./promises/samples.js";
import { compilerOptions, describeTypes } from "./promises/types.js";

const [release = "", given = root] = process.argv.slice(2);
const checkout = resolve(given);
const target = join(root, "tooling/release/fixtures", release);
if (!release || existsSync(target))
  throw new Error("Name a release that has no record yet. Old ones never change.");

// The modules below read this as they load.
process.env.OPENCLAW_TEST_BIN = join(checkout, "packages/cli/dist/openclaw.js");
const { emptyHome } = await import("../../e2e/src/support/home.js");
const { loadBotApi } = await import("../../e2e/src/support/load-bot-api.js");
const { describeInputs } = await import("./promises/inputs.js");
const { collectOutputs } = await import("./promises/outputs.js");

const home = emptyHome();
const entries = publishedPackages(checkout).flatMap((library) => library.entries);
const outputs = Object.entries(await collectOutputs(await loadBotApi()));
const records = {
  types: describeTypes(entries, compilerOptions(checkout)),
  inputs: await describeInputs(home).finally(() => home.remove()),
  outputs: Object.fromEntries(outputs.map(([name, value]) => [name, fieldsOf(value)]).sort()),
};
mkdirSync(target, { recursive: true });
for (const [name, record] of Object.entries(records))
  writeFileSync(join(target, `${name}.json`), `${inLines(record, name === "outputs" ? 1 : 2)}\n`);

if (!existsSync(join(root, "tooling/e2e/fixtures", release))) {
  const writer = join(root, "tooling/e2e/src/support/write-state-fixture.js");
  execFileSync(process.execPath, [writer, release], { stdio: "inherit" });
}

/** JSON with one line for each entry at some depth. */
function inLines(value, depth) {
  if (depth === 0) return JSON.stringify(value);
  if (Array.isArray(value)) return `[\n${value.map((item) => inLines(item, depth - 1)).join(",\n")}\n]`;
  const lines = Object.entries(value).map(
    ([key, item]) => `${JSON.stringify(key)}: ${inLines(item, depth - 1)}`,
  );
  return `{\n${lines.join(",\n")}\n}`;
}
