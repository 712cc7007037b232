import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, turbo } from "./workspace.js";

const GENERATED = new Set(["node_modules", "dist", ".turbo", ".code-cache"]);

function changedSince(path, time) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs > time;
  return (
    (stats.mtimeMs > time && !existsSync(join(path, ".code-cache"))) ||
    readdirSync(path).some((name) => !GENERATED.has(name) && changedSince(join(path, name), time))
  );
}

/** Builds the CLI unless it is newer than every source. Asking turbo would cost more than a whole turn. */
export function buildCli() {
  const stamp = join(root, "node_modules/.cli-built");
  const sources = ["apps", "packages", "tooling", "pnpm-lock.yaml"].map((name) => join(root, name));
  const isBuilt = existsSync(stamp) && existsSync(join(root, "packages/cli/dist/openclaw.js"));
  if (isBuilt && !sources.some((path) => changedSince(path, statSync(stamp).mtimeMs))) return;
  turbo(["build", "--filter=@openclaw/cli"], process.stderr);
  writeFileSync(stamp, "");
}
