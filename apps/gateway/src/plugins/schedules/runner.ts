import {
  localDay,
  messageOf,
  modelRef,
  OpenClawError,
  shorten,
  type TurnResult,
  totalTokens,
  wholeReply,
} from "@openclaw/core";
import { isOpenWorkCode } from "@openclaw/internal";
import { heartbeatReport, type Job, type Outcome, type Runner } from "@openclaw/scheduler";
import { chatsOf, type Delivery } from "../channels/api.js";
import { NOTICES } from "../inbox/api.js";
import type { Context } from "./config.js";
import { planOf, SCHEDULE_ORIGIN } from "./plan.js";

const SUMMARY_CHARS = 500;
const LASTING = [
  "model_auth",
  "model_billing",
  "model_not_found",
  "model_unknown",
  "agent_not_found",
  "price_unknown",
  "no_channel",
];

export function runnerOf(context: Context): Runner {
  return {
    now: context.now,
    async today({ agentId }) {
      const zone = await context.agent(agentId).then(
        ({ agent }) => agent.userTimezone,
        () => undefined,
      );
      return localDay(context.now(), zone ?? "local");
    },
    execute: (job, runId, allowance) =>
      execute(context, job, runId, allowance).catch((error: unknown): Outcome => {
        const code = OpenClawError.is(error) ? error.code : "";
        if (isOpenWorkCode(code)) throw error;
        return { status: "error", summary: messageOf(error), lasting: LASTING.includes(code) };
      }),
    async tellOwner({ agentId, name }, text, key) {
      context.log("warn", text);
      await announce(context, { agentId, text, key }, text)
        .then(() => context.agent(agentId))
        .then(() => context.find(NOTICES)?.post(agentId, { id: key, kind: "failure", title: name, text }))
        .catch((error: unknown) => context.log("error", `Could not tell the owner: ${messageOf(error)}`));
    },
    finished: ({ jobId, status }) => context.announce("cron", { jobId, action: "finished", status }),
  };
}

async function execute(
  context: Context,
  job: Job,
  runId: string,
  allowance: { usd?: number; tokens?: number },
): Promise<Outcome> {
  const { runtime } = context;
  const plan = await planOf(context, job, runId);
  if ("skip" in plan) return { status: "skipped", summary: plan.skip };
  const { input, destination } = plan;
  if (job.payload.kind === "systemEvent" && job.wakeMode === "next-heartbeat") {
    await runtime.sessions.tell(input, `${input.instructions}\n${input.text}`);
    return { status: "ok", summary: "Noted for the session's next turn." };
  }
  // A reply that cannot go where it was meant to is not worth paying for.
  const address = destination?.to ? await chatsOf(context).addressFor(destination) : undefined;
  // A report that others read is written without the owner's memory. A named session has an audience of its own.
  const isShared =
    address && job.sessionTarget === "isolated" && !(await chatsOf(context).isOwnersChat(address));
  context.announce("cron", { jobId: job.id, action: "started" });

  const { session, done } = await runtime.submit({
    ...input,
    key: runId,
    allowance,
    origin: isShared ? { ...SCHEDULE_ORIGIN, chat: "group" } : SCHEDULE_ORIGIN,
  });
  const result = await done;
  if (result.error && isOpenWorkCode(result.error.code))
    throw new OpenClawError(result.error.code, result.error.message);
  const { exposure, lastModel } = await runtime.sessions.inspect(session);
  const model = lastModel && modelRef(lastModel);
  const ran = { sessionId: session.sessionId, model, usage: usageOf(result) };
  if (result.error)
    return {
      ...ran,
      status: "error",
      summary: result.error.message,
      lasting: LASTING.includes(result.error.code),
    };

  const reportOf = job.payload.kind === "heartbeat" ? heartbeatReport : (reply: string) => reply.trim();
  // The last word decides whether there is a report, and the report is all that was said.
  if (destination && !/^(NO_REPLY)?$/i.test(reportOf(result.text))) {
    const text = reportOf(await wholeReply(runtime.sessions, session, result));
    const note = job.sessionTarget === "main" ? undefined : `The job "${job.name}" reported:\n${text}`;
    const { agentId, sessionKey } = session;
    await context
      .find(NOTICES)
      ?.post(agentId, { id: runId, kind: "report", title: job.name, text, sessionKey });
    await announce(context, { ...destination, ...session, text, key: runId }, note, exposure?.cause);
  }
  return { ...ran, status: "ok", summary: shorten(result.text, SUMMARY_CHARS) };
}

/** Sends a text to a chat. With no chat to send to, `note` goes into the main session of the job's own agent. */
async function announce(
  context: Context,
  delivery: Delivery,
  note: string | undefined,
  exposedBy?: string,
): Promise<void> {
  try {
    await chatsOf(context).deliver(delivery);
  } catch (error) {
    if (!OpenClawError.is(error) || error.code !== "no_channel") throw error;
    // This throws for an agent that is gone, whose folder a note would bring back.
    const { agent } = await context.agent(delivery.agentId);
    if (note) await context.runtime.sessions.tell({ agentId: agent.id }, note, exposedBy);
  }
}

function usageOf({ usage }: TurnResult): Outcome["usage"] {
  return {
    tokens: totalTokens(usage),
    cost: usage.cost,
    unpriced: usage.unpriced,
  };
}
