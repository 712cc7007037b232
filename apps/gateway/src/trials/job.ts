import type { Rehearsal } from "@openclaw/changes";
import { OpenClawError } from "@openclaw/core";
import type { Host } from "../host.js";
import { planOf } from "../schedules/plan.js";
import { SCHEDULE_ORIGIN } from "../schedules/runner.js";
import { schedulesOf } from "../schedules/schedules.js";
import { rehearse } from "./rehearse.js";

/** Rehearses what a job's next run would submit, whatever the hour and even if it is paused. */
export async function rehearseJob(
  host: Host,
  name: string,
  model: string | undefined,
  signal: AbortSignal,
): Promise<Rehearsal> {
  const job = await schedulesOf(host).book.get(name);
  const plan = await planOf(host, job, crypto.randomUUID(), { anyHour: true });
  if ("skip" in plan) throw new OpenClawError("nothing_to_rehearse", `This job would not run. ${plan.skip}`);
  const parts = await host.agents.parts(job.agentId);
  const input = { ...plan.input, model: model ?? plan.input.model, origin: SCHEDULE_ORIGIN };
  return rehearse(parts, input, {
    signal,
    destination: parts.loaded.config.channels?.telegram && plan.destination,
  });
}
