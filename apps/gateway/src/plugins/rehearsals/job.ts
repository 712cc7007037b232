import type { Rehearsal } from "@openclaw/changes";
import { OpenClawError } from "@openclaw/core";
import type { PluginContext } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { JOBS } from "../schedules/api.js";
import { rehearse } from "./rehearse.js";

/** Rehearses what a job's next run would submit, whatever the hour and even if it is paused. */
export async function rehearseJob(
  context: PluginContext,
  name: string,
  model: string | undefined,
  signal: AbortSignal,
): Promise<Rehearsal> {
  const schedules = await context.find(JOBS)?.open();
  if (!schedules) throw new OpenClawError("job_not_found", "This gateway has no scheduled jobs.");
  const job = await schedules.book.get(name);
  const plan = await schedules.plan(job, crypto.randomUUID(), { anyHour: true });
  if ("skip" in plan) throw new OpenClawError("nothing_to_rehearse", `This job would not run. ${plan.skip}`);
  const parts = await context.agent(job.agentId);
  const input = { ...plan.input, model: model ?? plan.input.model };
  return rehearse(parts, input, {
    signal,
    destination: context.find(CHATS)?.isSetUp(parts.loaded) ? plan.destination : undefined,
  });
}
