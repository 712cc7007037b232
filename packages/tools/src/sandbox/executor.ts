import type { Readable, Writable } from "node:stream";
import type { Zone } from "../access/zones.js";

export type SandboxKind = "bubblewrap" | "sandbox-exec" | "none";

export interface Job {
  /** The program and its arguments. */
  argv: readonly [string, ...string[]];
  cwd: string;
  env: Record<string, string>;
  /** Without it, the command finds its input closed. */
  interactive: boolean;
  onOutput(text: string): void;
  /** What a sandbox shows of the disk, beyond the system's own folders. */
  zones: readonly Zone[];
  network: boolean;
  workspace: string;
  /** A folder that the command sees, and changes, in place of the workspace. */
  standIn?: string;
  /** The same for granted folders, by their paths. */
  standIns?: Readonly<Record<string, string>>;
  /** Real folders for what it leaves in `/tmp` and in the caches of its home. */
  scratch?: { tmp: string; caches?: string } | undefined;
  /** With the network on, narrows that to one proxy: a port on loopback, in the namespace that `enter` joins. */
  proxy?: { port: number; enter: readonly string[] } | undefined;
  /** Takes its streams over, in place of `onOutput` and `write`. */
  attach?(streams: { stdin: Writable; stdout: Readable; stderr: Readable }): void;
}

export interface Exit {
  code: number | null;
  signal: string | null;
}

export interface Running {
  pid: number;
  /** Never rejects. Once it resolves, all output is in and the process group is gone. */
  exited: Promise<Exit>;
  write(data: string, end: boolean): void;
  /** Ends the whole process group. */
  stop(): void;
}

/** Starts commands. An executor that cannot keep a job off the network or give it a stand-in refuses it. */
export interface Executor {
  sandbox: SandboxKind;
  start(job: Job): Promise<Running>;
}
