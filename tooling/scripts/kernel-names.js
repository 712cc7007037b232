// Fails if the gateway's kernel names a feature, in its code or its comments.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

const source = join(root, "apps/gateway/src");

/** These plugins are the methods for something that the kernel itself has, and share its word for it. */
const SHARED_WORDS = [
  "agents",
  "chat",
  "doctor",
  "offline",
  "page",
  "sessions",
  "status",
  "tools",
  "workspace",
];
const OTHER_NAMES = [
  "cron",
  "heartbeat",
  "migration",
  "rehearsal",
  "sandbox",
  "skill",
  "sub-agent",
  "upstream",
];

const features = readdirSync(join(source, "plugins")).filter((name) => !SHARED_WORDS.includes(name));
const pattern = new RegExp(`\\b(${[...features, ...OTHER_NAMES].join("|")})s?\\b`, "i");

for (const name of readdirSync(join(source, "kernel"), { recursive: true })) {
  if (!name.endsWith(".ts") || /\.(test|fixture)\./.test(name)) continue;
  for (const [index, line] of readFileSync(join(source, "kernel", name), "utf8")
    .split("\n")
    .entries()) {
    const [word] = pattern.exec(line) ?? [];
    if (!word) continue;
    console.error(`kernel/${name}:${index + 1} names the feature "${word}".`);
    process.exitCode = 1;
  }
}
