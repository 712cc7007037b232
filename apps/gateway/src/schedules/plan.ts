import type { NewInput } from "@openclaw/core";
import { heartbeatMessage, isActiveHour, type Job } from "@openclaw/scheduler";
import { filesOf } from "../agents/workspace.js";
import type { Destination } from "../delivery.js";
import type { Host } from "../host.js";

const DEFAULT_TIMEOUT_S = 3600;

/** `destination` is undefined when the reply is to be sent nowhere. */
export type Plan = { input: NewInput; destination: Destination | undefined } | { skip: string };

/** What one run of a job would submit. With `anyHour`, as if it were within the active hours. */
export async function planOf(host: Host, job: Job, runId: string, { anyHour = false } = {}): Promise<Plan> {
  const { agent } = await host.agents.parts(job.agentId);
  const { payload, sessionTarget, delivery } = job;
  const session =
    sessionTarget === "isolated"
      ? { sessionId: `${payload.kind === "heartbeat" ? "beat" : "cron"}-${runId}` }
      : { sessionKey: sessionTarget.replace(/^session:/, "") };
  const common = {
    agentId: agent.id,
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

  const { heartbeat = {} } = agent;
  const { target = "owner", to, accountId, model } = heartbeat;
  if (!anyHour && !isActiveHour(heartbeat, host.now(), agent.userTimezone))
    return { skip: "It is outside the active hours." };
  const file = await filesOf(host, agent).read("HEARTBEAT.md");
  if (file && "problem" in file) return { skip: `HEARTBEAT.md cannot be used: ${file.problem}.` };
  const text = heartbeatMessage(heartbeat, file?.text);
  if (!text) return { skip: "HEARTBEAT.md has nothing to check." };
  const channel = target === "owner" || target === "last" ? undefined : target;
  return {
    input: { ...common, text, model },
    destination: target === "none" ? undefined : { channel, to, accountId },
  };
}
