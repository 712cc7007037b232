import {
  localDay,
  messageOf,
  OpenClawError,
  OWNER,
  shorten,
  type TurnResult,
  totalTokens,
} from "@openclaw/core";
import { heartbeatReport, type Job, type Outcome, type Runner } from "@openclaw/scheduler";
import { addressFor, type Destination, deliver } from "../delivery.js";
import type { Host } from "../host.js";
import { planOf } from "./plan.js";

const SUMMARY_CHARS = 500;
/** Not an outcome. The run is taken up again later. */
const UNFINISHED = ["shutting_down", "storage_failed"];
const LASTING = [
  "model_auth",
  "model_billing",
  "model_not_found",
  "model_unknown",
  "agent_not_found",
  "price_unknown",
  "no_channel",
];

export const SCHEDULE_ORIGIN = { ...OWNER, source: "schedule" } as const;

export function runnerOf(host: Host): Runner {
  return {
    now: host.now,
    async today({ agentId }) {
      const zone = await host.agents.parts(agentId).then(
        ({ agent }) => agent.userTimezone,
        () => undefined,
      );
      return localDay(host.now(), zone ?? "local");
    },
    execute: (job, runId, allowance) =>
      execute(host, job, runId, allowance).catch((error: unknown): Outcome => {
        const code = OpenClawError.is(error) ? error.code : "";
        if (UNFINISHED.includes(code)) throw error;
        return { status: "error", summary: messageOf(error), lasting: LASTING.includes(code) };
      }),
    async tellOwner(_, text, key) {
      host.log("warn", text);
      await announce(host, undefined, {}, text, key).catch((error: unknown) =>
        host.log("error", `Could not tell the owner: ${messageOf(error)}`),
      );
    },
    finished: ({ jobId, status }) => host.announce("cron", { jobId, action: "finished", status }),
  };
}

async function execute(
  host: Host,
  job: Job,
  runId: string,
  allowance: { usd?: number; tokens?: number },
): Promise<Outcome> {
  const { runtime } = host;
  const plan = await planOf(host, job, runId);
  if ("skip" in plan) return { status: "skipped", summary: plan.skip };
  const { input, destination } = plan;
  if (job.payload.kind === "systemEvent" && job.wakeMode === "next-heartbeat") {
    await runtime.sessions.tell(input, `${input.instructions}\n${input.text}`);
    return { status: "ok", summary: "Noted for the session's next turn." };
  }
  // A reply that cannot go where it was meant to is not worth paying for.
  if (destination?.to) await addressFor(host, destination);
  host.announce("cron", { jobId: job.id, action: "started" });

  const { session, done } = await runtime.submit({
    ...input,
    key: runId,
    allowance,
    origin: SCHEDULE_ORIGIN,
  });
  const result = await done;
  if (result.error && UNFINISHED.includes(result.error.code))
    throw new OpenClawError(result.error.code, result.error.message);
  const ran = { sessionId: session.sessionId, usage: usageOf(result) };
  if (result.error)
    return {
      ...ran,
      status: "error",
      summary: result.error.message,
      lasting: LASTING.includes(result.error.code),
    };

  const report = job.payload.kind === "heartbeat" ? heartbeatReport(result.text) : result.text;
  if (destination && report.trim() && !/^NO_REPLY$/i.test(report.trim()))
    await announce(host, job, destination, report, runId);
  return { ...ran, status: "ok", summary: shorten(result.text, SUMMARY_CHARS) };
}

/** Sends a text to a chat. With no chat to send to, it goes into the main session, where the owner will find it. */
async function announce(
  host: Host,
  job: Job | undefined,
  destination: Destination,
  text: string,
  key: string,
): Promise<void> {
  try {
    await deliver(host, { ...destination, agentId: job?.agentId, text, key });
  } catch (error) {
    if (!OpenClawError.is(error) || error.code !== "no_channel") throw error;
    if (job?.sessionTarget === "main") return;
    await host.runtime.sessions.tell(
      { agentId: job?.agentId },
      job ? `The job "${job.name}" reported:\n${text}` : text,
    );
  }
}

function usageOf({ usage }: TurnResult): Outcome["usage"] {
  return {
    tokens: totalTokens(usage),
    cost: usage.cost,
    unpriced: usage.unpriced,
  };
}
