import type { ThinkingLevel } from "@openclaw/core";
import { valueAt } from "@openclaw/internal";
import { type Command, Option } from "commander";
import { action, parseNumber } from "../action.js";
import type { Gateway, Result } from "../gateway.js";
import { wording } from "../terminal/language.js";
import type { LiveView } from "../terminal/live-view.js";
import { print, warn } from "../terminal/output.js";
import { askOnce, attend, isInteractive } from "../terminal/questions.js";
import type { Upload } from "./shared/attachments.js";
import { warnOfIgnoredKeys } from "./shared/config-warnings.js";
import { watchFirstRun } from "./shared/first-run.js";
import { HERE_FLAG, placed } from "./shared/here.js";
import { type MessageFlags, messageOf, withMessageFlags } from "./shared/message.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

interface Flags extends TargetFlags, MessageFlags {
  attach?: string[];
  model?: string;
  thinking?: ThinkingLevel;
  timeout: number;
  verbose?: "on" | "off";
  deliver?: boolean;
  to?: string;
  channel?: string;
  replyTo?: string;
  replyChannel?: string;
  replyAccount?: string;
  json?: boolean;
}

export function define(command: Command): void {
  withTargetFlags(withMessageFlags(command))
    .option(
      "--attach <path>",
      "send a file too; repeatable, and - is standard input",
      (path: string, all: string[] = []) => [...all, path],
    )
    .option("--model <ref>", "use this model for the turn")
    .option("--thinking <level>", "off, minimal, low, medium, high, xhigh or adaptive")
    .option("--timeout <seconds>", "give up after this long; 0 means never", parseNumber, 600)
    .addOption(
      new Option("--verbose <on|off>", "stream text and tool activity; on in a terminal").choices([
        "on",
        "off",
      ]),
    )
    .option(...HERE_FLAG)
    .option("--local", "run in this process even if a gateway is running")
    .option("--deliver", "also send the reply to a chat")
    .option("-t, --to <dest>", "the chat to deliver to; the owner by default")
    .option("--channel <name>", "that chat's channel")
    .option("--reply-to <dest>", "deliver to another chat")
    .option("--reply-channel <name>", "deliver on another channel")
    .option("--reply-account <id>", "deliver from another account");

  action<Flags>(command, 'agent -m "오늘 할 일 정리해 줘"', async ({ gateway, flags }) => {
    const { message, attachments } = await inputOf(flags);
    let isSaved = false;
    try {
      await warnOfIgnoredKeys(gateway);
      Object.assign(flags, await placed(gateway, flags));
      const view = await watch(gateway, flags);
      const isWatched = process.stderr.isTTY && !flags.json;
      const agentId = flags.agent ?? /^agent:([^:]+):/.exec(flags.sessionKey ?? "")?.[1];
      const tellOfFirstRun = isWatched ? await watchFirstRun(gateway, agentId) : undefined;
      const reply = await send(gateway, { message, attachments }, flags, () => {
        isSaved = true;
      });
      const output = report(reply, view, flags);
      await tellOfFirstRun?.(reply.result.meta.agentMeta);
      return output;
    } catch (error) {
      throw isSaved || !message.trim() ? error : await withUnsent(error, message);
    }
  });
}

interface Input {
  message: string;
  attachments?: Upload[] | undefined;
}

async function inputOf({ attach, ...flags }: Flags): Promise<Input> {
  if (!attach) return { message: await messageOf(flags) };
  const readers = [...attach, flags.message, flags.messageFile].filter((source) => source === "-");
  if (readers.length > 1) throw new Error("Standard input can be read only once. Give - in one place.");
  const attachments = await (await import("./shared/attachments.js")).withUploads([], attach);
  // A file can be the whole message.
  const isUnsaid =
    (flags.message ?? flags.messageFile) === undefined && (process.stdin.isTTY || readers.length > 0);
  return { attachments, message: isUnsaid ? "" : await messageOf(flags) };
}

/** At a terminal, shows the turn as it happens and asks for approvals. A script gets the reply alone. */
async function watch(gateway: Gateway, flags: Flags): Promise<LiveView | undefined> {
  const isLive = !flags.json && (flags.verbose ? flags.verbose === "on" : process.stdout.isTTY);
  if (!isLive && !isInteractive()) return undefined;
  const { sessionKey } = await gateway.request("sessions.follow", targetOf(flags));
  if (isInteractive()) await attend(gateway, sessionKey, askOnce);
  if (!isLive) return undefined;
  const view = new (await import("../terminal/live-view.js")).LiveView();
  gateway.on("session.event", (event) => view.show(event));
  return view;
}

async function send(
  gateway: Gateway,
  input: Input,
  flags: Flags,
  onSaved: () => void,
): Promise<Result<"agent">> {
  const { model, thinking, timeout, deliver } = flags;
  const runId = crypto.randomUUID();
  const target = targetOf(flags);
  const delivery = {
    deliver,
    to: flags.replyTo ?? flags.to,
    channel: flags.replyChannel ?? flags.channel,
    accountId: flags.replyAccount,
  };
  // Once only: a second Ctrl-C ends the program whatever the turn does.
  const abort = async (): Promise<unknown> =>
    // If our own turn is over, it is its sub-agents that we are waiting for.
    (await gateway.request("chat.abort", { ...target, runId })).aborted ||
    gateway.request("chat.abort", target);
  const stop = (): void => void abort().catch(() => {});
  const onAccepted = (): void => {
    onSaved();
    process.once("SIGINT", stop).once("SIGTERM", stop).once("SIGHUP", stop);
  };
  const params = {
    ...target,
    ...delivery,
    ...input,
    idempotencyKey: runId,
    model,
    thinking,
    timeout,
    withChildren: true,
  };
  return gateway
    .request("agent", params, { onAccepted })
    .finally(() => process.off("SIGINT", stop).off("SIGTERM", stop).off("SIGHUP", stop));
}

function report(
  reply: Result<"agent">,
  view: LiveView | undefined,
  { json }: Flags,
): { json: unknown; text: string } | undefined {
  const { payloads, meta } = reply.result;
  const text = payloads.map((payload) => payload.text).join("\n");
  view?.line(undefined);
  for (const notice of meta.notices) if (!view?.notices.has(notice)) warn(notice);
  const files = meta.files?.map((path) => `File: ${path}`) ?? [];
  if (!reply.error && !(view && meta.agentMeta.model))
    return { json: reply, text: [meta.agentMeta.model ? text : wording().reply(text), ...files].join("\n") };
  for (const line of files) view?.line(line);
  if (!reply.error) return undefined;
  if (text && !view && !json) print(text);
  const isKept = meta.agentMeta.usage.requests > 0 && !meta.aborted;
  const message = reply.error.message + (isKept ? " Your message is saved in the session." : "");
  throw Object.assign(new Error(message), { details: { reason: reply.error.code } });
}

async function withUnsent(error: unknown, message: string): Promise<unknown> {
  // The directory is still OpenClaw's. Even making it would draw OpenClaw away from a former home.
  if (["upstream_running", "needs_migration"].includes(String(valueAt(error, ["details", "reason"]))))
    return error;
  const { saveUnsent } = await import("@openclaw/gateway");
  const path = await saveUnsent(message, process.env).catch(() => undefined);
  if (error instanceof Error && path)
    error.message += `\nYour message was not sent. It is saved for --message-file in ${path}`;
  return error;
}
