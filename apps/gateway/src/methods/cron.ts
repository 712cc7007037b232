import { messageOf } from "@openclaw/core";
import { type Estimate, type Job, jobSpecSchema, parseDuration } from "@openclaw/scheduler";
import * as z from "zod";
import { entryChange } from "../agents/entries.js";
import type { Host } from "../host.js";
import { schedulesOf } from "../schedules/schedules.js";
import { agentParam, method } from "./method.js";

const which = { id: z.string().optional(), jobId: z.string().optional() };
const nameOf = ({ id, jobId }: { id?: string | undefined; jobId?: string | undefined }): string =>
  id ?? jobId ?? "";

export const methods = {
  "cron.add": method(
    "admin",
    { ...jobSpecSchema.shape, dryRun: z.boolean().optional() },
    async ({ dryRun, ...spec }, host) => ({
      ...(await schedulesOf(host).add(spec, { dryRun })),
      gatewayRunning: host.serving !== undefined,
    }),
  ),

  "cron.list": method(
    "read",
    { includeDisabled: z.boolean().optional() },
    async ({ includeDisabled }, host) => {
      await schedulesOf(host).syncHeartbeats();
      const jobs = (await schedulesOf(host).book.list()).filter(({ enabled }) => enabled || includeDisabled);
      return { jobs: await Promise.all(jobs.map((job) => withEstimate(host, job))) };
    },
  ),

  "cron.get": method("read", which, async (params, host) =>
    withEstimate(host, await schedulesOf(host).book.get(nameOf(params))),
  ),

  "cron.status": method("read", {}, async (_, host) => {
    const jobs = await schedulesOf(host).book.list();
    const times = jobs.flatMap(({ state }) => state.nextRunAtMs ?? []);
    const enabled = (await host.config.current()).config.cron?.enabled !== false;
    const storePath = host.database?.place ?? host.paths.stateDir;
    return {
      enabled,
      running: enabled && host.serving !== undefined,
      storePath,
      jobs: jobs.length,
      nextWakeAtMs: times.length > 0 ? Math.min(...times) : null,
    };
  }),

  "cron.update": method("admin", { ...which, patch: jobSpecSchema.partial() }, (params, host) =>
    schedulesOf(host).update(nameOf(params), params.patch),
  ),

  "cron.remove": method("admin", which, async (params, host) => ({
    ok: true,
    removed: true,
    id: (await schedulesOf(host).remove(nameOf(params))).id,
  })),

  /** Without a gateway to carry on with it, the run is always waited for. */
  "cron.run": method(
    "admin",
    { ...which, mode: z.enum(["force", "due"]).default("force"), wait: z.boolean().optional() },
    async (params, host) => {
      const { book, scheduler } = schedulesOf(host);
      const started = await scheduler.runNow((await book.get(nameOf(params))).id, params.mode === "force");
      const run = params.wait || !host.serving ? await started?.run : undefined;
      return { ok: true, enqueued: started !== undefined, runId: started?.runId, run };
    },
  ),

  "cron.runs": method("read", { ...which, limit: z.int().positive().default(50) }, async (params, host) => {
    const { book } = schedulesOf(host);
    const jobs = nameOf(params) ? [await book.get(nameOf(params))] : await book.list();
    const runs = (await Promise.all(jobs.map(({ id }) => book.runs(id)))).flat();
    // One job's runs are stored in order, which holds also after the clock was corrected.
    if (jobs.length > 1) runs.sort((a, b) => b.ts - a.ts);
    return { entries: runs.slice(0, params.limit) };
  }),

  /** Sets how often one agent's heartbeat comes, in the config. `0m` turns it off. Without `every`, one that is set stays. */
  "cron.heartbeat": method(
    "admin",
    { ...agentParam, every: z.string().optional() },
    async ({ agentId, every }, host) => {
      const schedules = schedulesOf(host);
      const parts = await host.agents.parts(agentId);
      const configured = parts.agent.heartbeat?.every ?? "0";
      const value = every ?? (parseDuration(configured) > 0 ? configured : "30m");
      await host.agents.edit((current) => {
        const { path, changes } = entryChange(current, parts.agent.id);
        return [...changes, { path: [...path, "heartbeat", "every"], value }];
      });
      const job = (await schedules.syncHeartbeats()).find((other) => other.agentId === parts.agent.id);
      return {
        ok: true,
        job: job && (await schedules.update(job.id, { enabled: true })),
        gatewayRunning: host.serving !== undefined,
      };
    },
  ),
};

/** A job whose agent or model is gone is still listed, with that in place of its cost. */
async function withEstimate(
  host: Host,
  job: Job,
): Promise<Job & { estimate: Pick<Estimate, "summary"> & Partial<Estimate> }> {
  return {
    ...job,
    estimate: await schedulesOf(host)
      .estimate(job)
      .catch((error: unknown) => ({ summary: messageOf(error) })),
  };
}
