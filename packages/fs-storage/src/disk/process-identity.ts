import { readFileSync } from "node:fs";
import { processOwner } from "@openclaw/internal/disk";

/** `ps` gives start times to the second. */
const START_TOLERANCE_S = 3;

let own: string | undefined;

/** Names this process in a way that a later process with the same pid cannot be mistaken for. */
export function ownIdentity(): string {
  own ??= `${process.pid}-${linuxStart(process.pid) ?? `t${Math.round(performance.timeOrigin / 1000)}`}`;
  return own;
}

export async function isAlive(identity: string): Promise<boolean> {
  if (identity === ownIdentity()) return true;
  const [, digits, start = ""] = /^([1-9]\d*)-(.+)$/.exec(identity) ?? [];
  const pid = Number(digits);
  if (!pid) return false;
  if (!start.startsWith("t")) return linuxStart(pid) === start;
  if (!processOwner(pid)) return false;
  // Windows has no `ps`. What can be told cheaply is that a process from before the last boot is gone.
  if (process.platform === "win32")
    return (
      Number(start.slice(1)) + START_TOLERANCE_S >
      Date.now() / 1000 - process.getBuiltinModule("node:os").uptime()
    );
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { stdout } = spawnSync("ps", ["-o", "lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  // Where there is no `ps` this is NaN, and a living pid has to be believed.
  return !(Math.abs(Date.parse(stdout ?? "") / 1000 - Number(start.slice(1))) > START_TOLERANCE_S);
}

/** For a process that another program named. On Linux, `startTick` tells it from a later one with its pid. */
export function isRunning(pid: number, startTick: unknown): boolean {
  if (process.platform === "linux")
    return linuxStart(pid)?.endsWith(typeof startTick === "number" ? `x${startTick}` : "") ?? false;
  return processOwner(pid) !== undefined;
}

/** The boot and the clock tick at which a process started. Undefined for a dead one, and off Linux. */
function linuxStart(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const boot = readFileSync("/proc/sys/kernel/random/boot_id", "latin1").slice(0, 8);
    return fields[0] === "Z" ? undefined : `${boot}x${fields[19]}`;
  } catch {
    return undefined;
  }
}
