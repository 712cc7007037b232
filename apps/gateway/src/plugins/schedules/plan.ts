import { OWNER } from "@openclaw/core";
import { heartbeatMessage, isActiveHour, type Job } from "@openclaw/scheduler";
import type { Plan } from "./api.js";
import type { Context } from "./config.js";
import { heartbeatOf } from "./config.js";

const DEFAULT_TIMEOUT_S = 3600;

export const SCHEDULE_ORIGIN = { ...OWNER, source: "schedule" } as const;

export async function planOf(
  context: Context,
  job: Job,
  runId: string,
  { anyHour = false } = {},
): Promise<Plan> {
  const parts = await context.agent(job.agentId);
  const { agent, files } = parts;
  const { payload, sessionTarget, delivery } = job;
  const session =
    sessionTarget === "isolated"
      ? { sessionId: `${payload.kind === "heartbeat" ? "beat" : "cron"}-${runId}` }
      : { sessionKey: sessionTarget.replace(/^session:/, "") };
  const common = {
    agentId: agent.id,
    origin: SCHEDULE_ORIGIN,
    ...session,
    instructions: `The next message comes from the scheduled job ${JSON.stringify(job.name)}. Nobody is waiting to answer questions.`,
    timeoutMs: DEFAULT_TIMEOUT_S * 1000,
  };
  const destination = delivery?.mode === "none" ? undefined : { ...delivery };
  if (payload.kind === "systemEvent") return { input: { ...common, text: payload.text }, destination };
  if (payload.kind === "agentTurn") {
    const { message: text, model, thinking, timeoutSeconds = DEFAULT_TIMEOUT_S } = payload;
    return { input: { ...common, text, model, thinking, timeoutMs: timeoutSeconds * 1000 }, destination };
  }

  const heartbeat = heartbeatOf(parts) ?? {};
  const { target = "owner", to, accountId, model } = heartbeat;
  if (!anyHour && !isActiveHour(heartbeat, context.now(), agent.userTimezone))
    return { skip: "It is outside the active hours." };
  const file = await files.read("HEARTBEAT.md");
  if (file && "problem" in file) return { skip: `HEARTBEAT.md cannot be used: ${file.problem}.` };
  const text = heartbeatMessage(heartbeat, file?.text);
  if (!text) return { skip: "HEARTBEAT.md has nothing to check." };
  const channel = target === "owner" || target === "last" ? undefined : target;
  return {
    input: { ...common, text, model },
    destination: target === "none" ? undefined : { channel, to, accountId },
  };
}
