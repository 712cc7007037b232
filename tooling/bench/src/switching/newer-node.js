import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs a script of this folder on a Node that has zstd and SQLite built in. What is measured stays on this one. */
export function onNewerNode(script, ...args) {
  const node = process.env.NEWER_NODE ?? process.execPath;
  if (node === process.execPath && Number.parseInt(process.versions.node, 10) < 24)
    throw new Error("Set NEWER_NODE to a Node 24 or later.");
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(node, ["--no-warnings", path, ...args.map(String)], { maxBuffer: 2 ** 30 }));
}
