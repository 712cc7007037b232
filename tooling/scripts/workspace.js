// Runs before anything is installed, so it may import Node's own modules only.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a tool in the repository root and ends this process if it fails. */
function run(command, args, stdout) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio: ["ignore", stdout, "inherit"],
    shell: process.platform === "win32",
    env: {
      ...process.env,
      PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  const installed = join(root, "node_modules/.installed-lock.yaml");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lockfile) return;
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const flags = ["--frozen-lockfile", "--config.confirmModulesPurge=false"];
  run("npx", ["-y", packageManager, "install", ...flags], process.stderr);
  writeFileSync(installed, lockfile);
}

/** Installs dependencies if the lockfile changed, then runs turbo tasks. */
export function turbo(args, stdout = process.stdout) {
  install();
  run("turbo", ["run", ...args], stdout);
}

/** Starts a Node script where the user typed the npm command, and exits as it does. */
export function handOver(script) {
  // Ctrl-C reaches the child as well, and the child decides what it means.
  process.on("SIGINT", () => {});
  const { status } = spawnSync(process.execPath, [join(root, script), ...process.argv.slice(2)], {
    cwd: process.env.INIT_CWD,
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}
