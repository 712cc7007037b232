import { counted, messageOf } from "@openclaw/core";
import type { FoundJob, Migration } from "@openclaw/migrate";
import { type Job, jobSpecSchema, runsPerMonth } from "@openclaw/scheduler";
import type { PluginContext } from "../../plugin.js";
import { JOBS, type Jobs } from "../schedules/api.js";

export interface PausedJob {
  id: string;
  name: string;
  /** What it would cost, in a sentence. */
  estimate: string;
}

/** Adds OpenClaw's jobs and heartbeats, all paused. One that was imported before is left as it is, or as deleted. */
export async function importJobs(
  context: PluginContext,
  found: readonly FoundJob[],
  dryRun: boolean,
  report: Pick<Migration, "skipped" | "notes">,
): Promise<{ jobs: number; paused: PausedJob[] }> {
  const schedules = await context.find(JOBS)?.open();
  if (!schedules) return { jobs: 0, paused: [] };
  const imported = context.storage.records("migrated-jobs");
  const added: Job[] = [];
  for (const job of found) {
    if (await imported.get(job.id)) continue;
    const draft = await draftOf(context, schedules, job, dryRun).catch(messageOf);
    if (typeof draft === "string") {
      report.skipped.push({ path: job.path, reason: `The job "${job.name}": ${draft.replace(/\.$/, "")}.` });
      continue;
    }
    if (job.loss) report.notes.push(`The job "${job.name}": ${job.loss}.`);
    added.push(draft);
    if (dryRun) continue;
    await schedules.book.add(draft);
    await imported.update(job.id, () => true);
  }

  // Building a prompt sets up the agent's folders and caches, which a dry run must not.
  const estimateOf = async (job: Job): Promise<string> =>
    dryRun
      ? `About ${counted(Math.round(runsPerMonth(job.schedule, Date.now())), "run")} a month. The migration itself shows their cost.`
      : schedules.estimate(job).then(({ summary }) => summary, messageOf);
  const heartbeats = await schedules.syncHeartbeats({ paused: true, dryRun });
  const paused: PausedJob[] = [];
  for (const job of [...added, ...heartbeats.filter(({ enabled }) => !enabled)])
    paused.push({ id: job.id, name: job.name, estimate: await estimateOf(job) });
  return { jobs: added.length, paused };
}

async function draftOf(
  context: PluginContext,
  { book }: Jobs,
  { id, spec: given, refusal }: FoundJob,
  dryRun: boolean,
): Promise<Job> {
  if (refusal) throw new Error(refusal);
  const { data: spec, error } = jobSpecSchema.safeParse(given);
  if (!spec)
    throw new Error(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
  if (spec.payload.kind === "heartbeat") throw new Error("a heartbeat comes from the config");
  // In a dry run, the config that names the agent may not have been copied yet.
  const agentId = dryRun ? (spec.agentId ?? "main") : (await context.agent(spec.agentId)).agent.id;
  // Drafted as running first, because only that refuses a time that is past.
  book.draft({ ...spec, agentId }, id);
  return book.draft({ ...spec, agentId, enabled: false }, id);
}
