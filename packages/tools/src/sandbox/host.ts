import { spawn } from "node:child_process";
import { once } from "node:events";
import { OpenClawError } from "@openclaw/core";
import { endTree, IS_WINDOWS } from "../exec/windows.js";
import type { Executor, Exit, Job, Running } from "./executor.js";

const GRACE_MS = 1000;

/** Runs commands with all the user's rights. */
export const hostExecutor: Executor = {
  sandbox: "none",
  async start(job) {
    if (job.network && !job.standIn) return startGroup(job);
    throw new OpenClawError(
      "no_sandbox",
      "This command needs a sandbox, and there is none. Install bubblewrap.",
    );
  },
};

const running = new Set<() => void>();

function killAll(): void {
  for (const kill of running) kill();
}

/** In a session of its own, a command hears none of the signals that end this process. */
function atExit(kill: () => void): () => void {
  if (running.size === 0) process.on("exit", killAll);
  running.add(kill);
  return () => {
    if (running.delete(kill) && running.size === 0) process.off("exit", killAll);
  };
}

/** Starts a process as the leader of a new session, so that it has no terminal and can be ended whole. */
export async function startGroup(job: Job): Promise<Running> {
  const [program, ...args] = job.argv;
  const child = spawn(program, args, {
    cwd: job.cwd,
    env: job.env,
    // On Windows this would open a console window.
    detached: !IS_WINDOWS,
    windowsHide: true,
    windowsVerbatimArguments: /cmd\.exe$/i.test(program),
  });
  await once(child, "spawn");
  const pid = child.pid as number;
  let timer: NodeJS.Timeout | undefined;
  let gone = false;

  function signalGroup(signal: NodeJS.Signals): void {
    try {
      if (gone) return;
      if (!IS_WINDOWS) process.kill(-pid, signal);
      // Windows has no groups, and finds a tree only through its living root.
      else if (child.exitCode === null) endTree(child);
    } catch {
      // The group has no process left.
    }
  }

  const forget = atExit(() => signalGroup("SIGKILL"));

  // Each stream decodes by itself, so a character split across two chunks stays whole.
  if (job.attach) job.attach(child);
  else for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", job.onOutput);
  // A command may close its input at any time; that is no failure of ours.
  child.stdin.on("error", () => {});
  if (!job.interactive) child.stdin.end();

  child.once("exit", () => {
    signalGroup("SIGKILL");
    gone = true;
    forget();
    clearTimeout(timer);
    // A daemon that left the group may hold the pipes open for ever.
    timer = setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, GRACE_MS);
  });

  return {
    pid,
    exited: new Promise<Exit>((resolve) => {
      child.once("close", (code, signal) => {
        clearTimeout(timer);
        resolve({ code, signal });
      });
    }),
    write(data, end) {
      if (!child.stdin.writable) {
        throw new OpenClawError(
          "stdin_closed",
          "Its input is closed. Start it with background: true to write to it.",
        );
      }
      child.stdin[end ? "end" : "write"](data);
    },
    stop() {
      signalGroup("SIGTERM");
      timer ??= setTimeout(() => signalGroup("SIGKILL"), GRACE_MS);
    },
  };
}
