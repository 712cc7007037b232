#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };

const args = process.argv.slice(2);
if (args.length === 1 && ["--version", "-V", "-v"].includes(args[0] ?? "")) console.log(manifest.version);
else await (await import("./program.js")).main(args, manifest.version);
