import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import type { Zone } from "../access/zones.js";
import type { Executor } from "./executor.js";
import { startGroup } from "./host.js";
import { layoutOf } from "./layout.js";

const BASE = [
  "(version 1)",
  "(deny default)",
  "(allow process-exec process-fork sysctl-read pseudo-tty ipc-posix-sem ipc-posix-shm file-read*)",
  "(allow signal process-info* (target same-sandbox))",
  '(allow file-write-data file-ioctl (regex #"^/dev/(null|zero|ptmx|fd/[0-9]+|ttys[0-9]+)$"))',
  '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
];

const NETWORK = [
  '(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))',
  "(allow network-bind network-inbound (local ip))",
  "(allow system-socket)",
  '(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd"))',
];

/** Metadata stays readable under a ban, because reaching the workspace means passing through the home. */
const RULES: Record<Zone["access"], (filter: string) => string> = {
  write: (filter) => `(allow file-read-data file-write* ${filter})`,
  read: (filter) => `(allow file-read-data ${filter}) (deny file-write* ${filter})`,
  none: (filter) => `(deny file-read-data file-write* ${filter})`,
};

/** The options of `sandbox-exec`. Later rules win. Paths travel as parameters, so none can be read as a rule. */
export function seatbeltArguments(zones: readonly Zone[], network: boolean, proxyPort?: number): string[] {
  const rules = zones.map((zone, index) => RULES[zone.access](`(subpath (param "P${index}"))`));
  const allowed = proxyPort ? [`(allow network-outbound (remote ip "localhost:${proxyPort}"))`] : NETWORK;
  const profile = [...BASE, ...(network ? allowed : []), ...rules].join("\n");
  return ["-p", profile, ...zones.flatMap((zone, index) => ["-D", `P${index}=${zone.path}`])];
}

export function seatbelt(program: string): Executor {
  return {
    sandbox: "sandbox-exec",
    async start(job) {
      if (job.standIn) {
        throw new OpenClawError(
          "no_sandbox",
          "The macOS sandbox cannot put a folder in place of the workspace.",
        );
      }
      const scratch = job.scratch?.tmp ?? (await realpath(await mkdtemp(join(tmpdir(), "openclaw-"))));
      const zones: Zone[] = [...(await layoutOf(job)), { path: scratch, access: "write" }];
      const running = await startGroup({
        ...job,
        env: {
          ...job.env,
          TMPDIR: scratch,
          XDG_CACHE_HOME: join(scratch, "cache"),
          npm_config_cache: join(scratch, "npm"),
        },
        argv: [program, ...seatbeltArguments(zones, job.network, job.proxy?.port), "--", ...job.argv],
      });
      if (job.scratch) return running;
      const tidy = (): Promise<void> => rm(scratch, { recursive: true, force: true }).catch(() => {});
      return { ...running, exited: running.exited.finally(tidy) };
    },
  };
}
