import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const scratchDir = () => mkdtempSync(join(tmpdir(), "openclaw-real-"));

/** Starts a server at home in `dir`, with none of the user's settings, and waits until `isUp`. Stopping removes `dir`. */
export async function startServer({ program, args, dir, env, isUp }) {
  // A group of its own, so that the runners it starts end with it.
  const child = spawn(program, args, {
    cwd: dir,
    env: { HOME: dir, PATH: process.env.PATH, ...env },
    detached: true,
  });
  await once(child, "spawn").catch((cause) => {
    rmSync(dir, { recursive: true });
    throw new Error(`Cannot start ${program}. CONTRIBUTING.md says how to install it.`, { cause });
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  const closed = once(child, "close");
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const kill = () => isRunning() && process.kill(-child.pid, "SIGKILL");
  process.once("exit", kill);
  async function stop() {
    process.off("exit", kill);
    kill();
    await closed;
    rmSync(dir, { recursive: true, force: true });
  }
  while (!(await isUp().catch(() => false))) {
    if (!isRunning()) throw new Error(`${program} ended:\n${log}`);
    await setTimeout(50);
  }
  return { stop, log: () => log };
}
