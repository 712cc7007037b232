import { OpenClawError } from "@openclaw/core";
import { digest, isTooDeep, recordOf, TOO_DEEP } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import JSON5 from "json5";
import { deliveryOf, payloadOf, scheduleOf, sessionTargetOf, textOf, wordOf } from "./job-shapes.js";

const MAX_MIB = 64;
const MAX_NAME_CHARS = 200;

/** One of OpenClaw's jobs, in the shape that the scheduler takes. It is not checked yet. */
export interface FoundJob {
  id: string;
  name: string;
  path: string;
  spec: Record<string, unknown>;
  /** Why it must not be imported. */
  refusal: string | undefined;
  /** What it loses by being imported. */
  loss: string | undefined;
}

export function jobsInFile(path: string): Record<string, unknown>[] {
  const text = requireText(path, MAX_MIB);
  if (isTooDeep(text)) throw new OpenClawError("source_unreadable", `Cannot use it: ${TOO_DEEP}.`);
  const stored = JSON5.parse(text.trim() || "{}");
  const { version = 1, jobs = [] } = Array.isArray(stored) ? { jobs: stored } : stored;
  if (version === 1) return jobs.map(Object);
  throw new OpenClawError("source_unreadable", `It has version ${version}, and only version 1 is known.`);
}

export function convertJob(job: Record<string, unknown>, path: string): FoundJob {
  const { toolsAllow } = recordOf(job.payload);
  const delivery = deliveryOf(job);
  const isWebhook = delivery.mode === "webhook";
  const isLimited = Array.isArray(toolsAllow) && !toolsAllow.includes("*");
  // The id says what was imported before, so one that is made up has to be the same each time.
  const id = textOf(job.id) ?? textOf(job.jobId) ?? `cron-${digest(JSON.stringify(job))}`;
  const name = textOf(job.name);
  return {
    id,
    path,
    name: name ?? id,
    spec: {
      name: name?.slice(0, MAX_NAME_CHARS),
      description: textOf(job.description),
      agentId: textOf(job.agentId),
      deleteAfterRun: typeof job.deleteAfterRun === "boolean" ? job.deleteAfterRun : undefined,
      wakeMode: wordOf(job.wakeMode) === "next-heartbeat" ? "next-heartbeat" : "now",
      sessionTarget: sessionTargetOf(job),
      schedule: scheduleOf(job),
      payload: payloadOf(job),
      delivery: isWebhook ? { mode: "none" } : delivery,
    },
    refusal: job.declarationKey
      ? "OpenClaw made it for its own upkeep"
      : isLimited
        ? `it may use only some tools (${toolsAllow.join(", ")}), and a job here has all of its agent's`
        : job.trigger
          ? "it runs on a condition, and jobs here have none"
          : undefined,
    loss: isWebhook
      ? "its reply went to a webhook, and now goes nowhere"
      : delivery.mode !== "none" && ![undefined, "last", "telegram"].includes(delivery.channel)
        ? `its reply goes to ${delivery.channel}, which is not a channel here; change that with \`openclaw cron edit\``
        : undefined,
  };
}
