#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };

const args = process.argv.slice(2);
const isOnly = (...flags: string[]): boolean => args.length === 1 && flags.includes(args[0] ?? "");

// These two answer without the command parser, which takes half as long to load as Node does to start.
if (isOnly("--version", "-V", "-v")) console.log(manifest.version);
else if (isOnly("--help", "-h")) console.log(helpFromBuild());
else {
  // The commands for which start-up matters most. The others share a cache.
  const command = ["agent", "gateway"].find((name) => args.includes(name)) ?? "other";
  if (!process.env.NODE_V8_COVERAGE)
    (await import("./code-cache.js")).cacheCode(import.meta.dirname, command);
  await (await import("./program.js")).main(args, manifest.version);
}

function helpFromBuild(): string {
  // Importing `node:fs` would also load Node's streams.
  const { readFileSync } = process.getBuiltinModule("node:fs");
  return readFileSync(new URL("help.txt", import.meta.url), "utf8").trimEnd();
}
