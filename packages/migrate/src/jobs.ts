import { readFileSync } from "node:fs";
import { OpenClawError } from "@openclaw/core";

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
  const { version = 1, jobs = [] } = JSON.parse(readFileSync(path, "utf8").trim() || "{}");
  if (version === 1) return jobs.map(Object);
  throw new OpenClawError("source_unreadable", `It has version ${version}, and only version 1 is known.`);
}

export function convertJob(job: Record<string, unknown>, path: string): FoundJob {
  const { atMs, ...schedule } = Object(job.schedule);
  const { deliver, channel, to, toolsAllow, ...payload } = Object(job.payload);
  // Before there was `delivery`, the payload said where the reply went.
  const delivery = Object(
    job.delivery ?? (deliver === false ? { mode: "none" } : { mode: "announce", channel, to }),
  );
  const isWebhook = delivery.mode === "webhook";
  const isLimited = Array.isArray(toolsAllow) && !toolsAllow.includes("*");
  const own = job.sessionKey ? `session:${job.sessionKey}` : "isolated";
  const id = String(job.id ?? job.jobId);
  const text = (value: unknown): string | undefined => (value == null ? undefined : String(value));
  return {
    id,
    path,
    name: String(job.name ?? id),
    spec: {
      name: text(job.name),
      description: text(job.description),
      agentId: text(job.agentId),
      deleteAfterRun: job.deleteAfterRun,
      wakeMode: job.wakeMode,
      sessionTarget: job.sessionTarget === "current" ? own : job.sessionTarget,
      schedule: typeof atMs === "number" ? { ...schedule, at: new Date(atMs).toISOString() } : schedule,
      payload,
      delivery: isWebhook
        ? { mode: "none" }
        : { ...delivery, to: text(delivery.to), threadId: text(delivery.threadId) },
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
      : delivery.mode !== "none" && ![undefined, null, "last", "telegram"].includes(delivery.channel)
        ? `its reply goes to ${delivery.channel}, which is not a channel here; change that with \`openclaw cron edit\``
        : undefined,
  };
}
