import type { NewInput } from "@openclaw/core";
import type { Estimate, Job, JobBook } from "@openclaw/scheduler";
import { type AgentView, type Port, port } from "../../plugin.js";
import type { Destination } from "../channels/api.js";

/** `destination` is undefined when the reply is to be sent nowhere. */
export type Plan = { input: NewInput; destination: Destination | undefined } | { skip: string };

export interface Jobs {
  book: JobBook;
  /** What one run of a job would submit. With `anyHour`, as if it were within the active hours. */
  plan(job: Job, runId: string, options?: { anyHour?: boolean }): Promise<Plan>;
  estimate(job: Job): Promise<Estimate>;
  /** Keeps one job for each heartbeat in the config, and gives them. */
  syncHeartbeats(options?: { paused?: boolean; dryRun?: boolean }): Promise<Job[]>;
  /** Removes all of an agent's jobs, after `keep` has had the chance to save them. */
  removeAllOf(agentId: string, keep: (jobs: Job[]) => Promise<void>): Promise<number>;
}

export const JOBS: Port<{ open(): Promise<Jobs>; heartbeatMs(view: AgentView): number }> = port("jobs");
