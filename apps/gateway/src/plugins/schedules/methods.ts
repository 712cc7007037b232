import { messageOf, OpenClawError, wholeReply } from "@openclaw/core";
import { pacer } from "@openclaw/internal";
import { type Estimate, type Job, jobSpecSchema, nextRun, parseDuration } from "@openclaw/scheduler";
import * as z from "zod";
import { agentParam, entryChange, method } from "../../plugin.js";
import type { Context } from "./config.js";
import { heartbeatOf } from "./config.js";
import { schedulesOf } from "./schedules.js";

const which = { id: z.string().optional(), jobId: z.string().optional() };
const nameOf = ({ id, jobId }: { id?: string | undefined; jobId?: string | undefined }): string =>
  id ?? jobId ?? "";

export const methods = {
  "cron.add": method(
    "admin",
    { ...jobSpecSchema.shape, dryRun: z.boolean().optional() },
    async ({ dryRun, ...spec }, context: Context) => ({
      ...(await schedulesOf(context).add(spec, { dryRun })),
      gatewayRunning: context.serving !== undefined,
    }),
  ),

  "cron.list": method(
    "read",
    { includeDisabled: z.boolean().optional() },
    async ({ includeDisabled }, context: Context) => {
      await schedulesOf(context).syncHeartbeats();
      const jobs = (await schedulesOf(context).book.list()).filter(
        ({ enabled }) => enabled || includeDisabled,
      );
      const [pause, sizes] = [pacer(), new Map<string, number>()];
      const estimated: Awaited<ReturnType<typeof withEstimate>>[] = [];
      for (const job of jobs)
        await withEstimate(context, job, sizes)
          .then((one) => estimated.push(one))
          .then(pause);
      return { jobs: estimated };
    },
  ),

  "cron.get": method("read", which, async (params, context: Context) =>
    withEstimate(context, await schedulesOf(context).book.get(nameOf(params))),
  ),

  "cron.status": method("read", {}, async (_, context: Context) => {
    const jobs = await schedulesOf(context).book.list();
    const times = jobs.flatMap(({ state }) => state.nextRunAtMs ?? []);
    const enabled = (await context.settings()).cron?.enabled !== false;
    const storePath = context.database?.place ?? context.paths.stateDir;
    return {
      enabled,
      running: enabled && context.serving !== undefined,
      storePath,
      jobs: jobs.length,
      nextWakeAtMs: times.length > 0 ? Math.min(...times) : null,
    };
  }),

  "cron.update": method("admin", { ...which, patch: jobSpecSchema.partial() }, (params, context: Context) =>
    schedulesOf(context).update(nameOf(params), params.patch),
  ),

  "cron.remove": method("admin", which, async (params, context: Context) => ({
    ok: true,
    removed: true,
    id: (await schedulesOf(context).remove(nameOf(params))).id,
  })),

  /** Without a gateway to carry on with it, the run is always waited for. */
  "cron.run": method(
    "admin",
    { ...which, mode: z.enum(["force", "due"]).default("force"), wait: z.boolean().optional() },
    async (params, context: Context) => {
      const { book, scheduler } = schedulesOf(context);
      const started = await scheduler.runNow((await book.get(nameOf(params))).id, params.mode === "force");
      const run = params.wait || !context.serving ? await started?.run : undefined;
      return { ok: true, enqueued: started !== undefined, runId: started?.runId, run };
    },
  ),

  "cron.runs": method(
    "read",
    { ...which, limit: z.int().positive().default(50) },
    async (params, context: Context) => {
      const { book } = schedulesOf(context);
      const jobs = nameOf(params) ? [await book.get(nameOf(params))] : await book.list();
      const runs = (await Promise.all(jobs.map(({ id }) => book.runs(id)))).flat();
      // One job's runs are stored in order, which holds also after the clock was corrected.
      if (jobs.length > 1) runs.sort((a, b) => b.ts - a.ts);
      return { entries: runs.slice(0, params.limit) };
    },
  ),

  /** The whole reply of one run, for as long as its session is kept. After that, the start of it. */
  "cron.result": method("read", { ...which, runId: z.string() }, async (params, context: Context) => {
    const { book } = schedulesOf(context);
    const job = await book.get(nameOf(params));
    const run = (await book.runs(job.id)).find(({ runId }) => runId === params.runId);
    if (!run) throw new OpenClawError("job_not_found", `The job "${job.name}" has no run ${params.runId}.`);
    const { sessions } = context.runtime;
    const { sessionId, runId, status, summary: text } = run;
    const session =
      sessionId && status === "ok" && (await sessions.find({ agentId: job.agentId, sessionId }));
    return { text: session ? await wholeReply(sessions, session, { inputs: [runId], text }) : text };
  }),

  /** When a schedule would run next. */
  "cron.times": method("read", { schedule: jobSpecSchema.shape.schedule }, async ({ schedule }, context) => {
    const now = context.now();
    const anchored = schedule.kind === "every" ? { anchorMs: now, ...schedule } : schedule;
    const times: number[] = [];
    for (
      let time = nextRun(anchored, now);
      time !== undefined && times.length < 3;
      time = nextRun(anchored, time)
    )
      times.push(time);
    return { times };
  }),

  /** Sets how often one agent's heartbeat comes, in the config. `0m` turns it off. Without `every`, one that is set stays. */
  "cron.heartbeat": method(
    "admin",
    { ...agentParam, every: z.string().optional() },
    async ({ agentId, every }, context: Context) => {
      const schedules = schedulesOf(context);
      const parts = await context.agent(agentId);
      const configured = heartbeatOf(parts)?.every ?? "0";
      const value = every ?? (parseDuration(configured) > 0 ? configured : "30m");
      await context.agents.edit((current) => {
        const { path, changes } = entryChange(current, parts.agent.id);
        return [...changes, { path: [...path, "heartbeat", "every"], value }];
      });
      const job = (await schedules.syncHeartbeats()).find((other) => other.agentId === parts.agent.id);
      return {
        ok: true,
        job: job && (await schedules.update(job.id, { enabled: true })),
        gatewayRunning: context.serving !== undefined,
      };
    },
  ),
};

/** A job whose agent or model is gone is still listed, with that in place of its cost. */
async function withEstimate(
  context: Context,
  job: Job,
  sizes?: Map<string, number>,
): Promise<Job & { estimate: Pick<Estimate, "summary"> & Partial<Estimate> }> {
  return {
    ...job,
    estimate: await schedulesOf(context)
      .estimate(job, sizes)
      .catch((error: unknown) => ({ summary: messageOf(error) })),
  };
}
