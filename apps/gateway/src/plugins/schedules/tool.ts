import {
  type CallContext,
  defineTool,
  type Extension,
  isPrivate,
  jsonResult,
  OpenClawError,
} from "@openclaw/core";
import { isRecord } from "@openclaw/internal";
import { type Job, jobSpecSchema } from "@openclaw/scheduler";
import * as z from "zod";
import type { Context } from "./config.js";

const input = z.looseObject({
  action: z.enum(["list", "add", "update", "remove", "run", "runs", "status"]),
  jobId: z.string().optional(),
  job: z.looseObject({}).optional(),
});

/** Lets an agent manage its own jobs. Only a person's turn can, so no job can multiply. */
export function cronTool(context: Context): Extension {
  const tool = defineTool({
    name: "cron",
    description:
      'Reminders and recurring jobs. job: {name, schedule: {kind:"at",at:ISO}|{kind:"every",everyMs}|{kind:"cron",expr,tz}, payload: {kind:"agentTurn",message}}',
    input,
    acts: "turns",
    foresee: ({ action, ...change }) =>
      ["add", "update", "remove"].includes(action)
        ? [{ kind: "instruct", what: `${action} a scheduled job:\n${JSON.stringify(change, null, 2)}` }]
        : [],
    run: async (args, call) => jsonResult(await act(context, args, call)),
  });
  return {
    name: "schedules",
    tools: ({ origin }) => (isPrivate(origin) && origin.source === "user" ? [tool] : []),
  };
}

async function act(
  context: Context,
  { action, job, patch, ...args }: z.infer<typeof input>,
  call: CallContext,
): Promise<unknown> {
  const schedules = (await import("./schedules.js")).schedulesOf(context);
  const { agentId, origin } = call;
  const own = (await schedules.book.list()).filter((other) => other.agentId === agentId);
  if (action === "list") return { jobs: own };
  if (action === "status") return { running: context.serving !== undefined, jobs: own.length };
  if (origin.source !== "user" && action !== "runs")
    throw new OpenClawError("tool_denied", "Jobs can be changed only when the user asks.");
  if (action === "add") {
    // The reply goes back to the chat in which the job was asked for.
    const delivery = origin.route && { mode: "announce", channel: origin.channel, ...origin.route };
    const added = await schedules.add(checked(jobSpecSchema, { delivery, ...job, agentId }));
    const idle = context.serving ? "" : " It runs only while `openclaw gateway` does.";
    call.notify(`Scheduled "${added.name}". ${added.estimate.summary}${idle}`);
    return added;
  }
  const current = own.find((other) => [other.id, other.name].includes(String(args.jobId ?? args.id)));
  if (!current)
    throw new OpenClawError("job_not_found", "jobId has to name one of your jobs. Use list to see them.");
  const { id } = current;
  if (action === "runs") return { entries: (await schedules.book.runs(id)).slice(0, 10) };
  if (action === "remove") return { ok: true, removed: (await schedules.remove(id)).id };
  if (action === "run")
    return { ok: true, runId: (await schedules.scheduler.runNow(id, args.runMode !== "due"))?.runId };
  const updated = await schedules.update(
    id,
    checked(jobSpecSchema.partial(), {
      ...filledIn(isRecord(patch) ? patch : (job ?? {}), current),
      agentId,
    }),
  );
  call.notify(`Changed the job "${updated.name}". ${updated.estimate.summary}`);
  return updated;
}

/** A model names only what is to change, also inside a part of the job. Null clears a field. */
function filledIn(patch: Record<string, unknown>, job: Job): Record<string, unknown> {
  const filled = { ...patch };
  for (const part of ["schedule", "payload", "delivery", "allowance"] as const) {
    const given = patch[part];
    if (!isRecord(given)) continue;
    const before: Record<string, unknown> = { ...job[part] };
    const { kind = before.kind, to = before.to } = given;
    if (kind !== before.kind) continue;
    // A new interval counts from now, and a thread is part of its chat.
    const stale = {
      ...("everyMs" in given && { anchorMs: null }),
      ...(to !== before.to && { threadId: null }),
    };
    const fields = Object.entries({ ...before, ...stale, ...given });
    filled[part] = Object.fromEntries(fields.filter(([, value]) => value !== null));
  }
  return filled;
}

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new OpenClawError("invalid_arguments", `Invalid job:\n${z.prettifyError(parsed.error)}`);
}
