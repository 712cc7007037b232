import { setTimeout as sleep } from "node:timers/promises";
import { type Account, type Address, addressOf, type HubOptions, type Outbox } from "@openclaw/channels";
import { type Decision, digest, isUnattended, messageOf } from "@openclaw/core";
import { shorten } from "@openclaw/internal";
import type { Attendant, PendingApproval, PluginContext } from "../../plugin.js";
import type { Context } from "./config.js";
import { resolveAddress } from "./destination.js";

const RESUME_MS = 10_000;
const COMMAND_CHARS = 16_000;
const LABELS: Record<Decision, string> = {
  "allow-once": "Allow once",
  "allow-always": "Always",
  deny: "Deny",
};

/**
 * Asks in the chat that the owner's turn came from, and for a turn that nobody watches or an app that cannot
 * approve, in the owner's own chat.
 * A question keeps its id over a restart, so it is sent once.
 */
export function chatAttendant(context: Context, outbox: Outbox, accounts: readonly Account[]): Attendant {
  const mute = accounts.flatMap(({ channel, connection }) =>
    connection.cannot?.includes("approve") ? channel : [],
  );
  const fallback = accounts.find(({ channel }) => !mute.includes(channel));

  async function ownersChat(): Promise<Address> {
    const address = await resolveAddress(context, {});
    return mute.includes(address.channel) ? resolveAddress(context, { channel: fallback?.channel }) : address;
  }

  return {
    ask({ id, request }, { origin }) {
      if (origin?.sender !== "owner") return false;
      const own = isUnattended(origin) && origin.chat === "group" ? undefined : addressOf(origin);
      if (!own && !isUnattended(origin)) return false;
      const here = own && !mute.includes(own.channel) ? own : undefined;
      if (!here && !fallback && mute.length > 0) return false;
      const { question, command, allowedDecisions } = request;
      const asker = isUnattended(origin)
        ? ` for a ${origin.source === "schedule" ? "scheduled job" : "sub-agent"}`
        : "";
      const asked = question.includes(command)
        ? question
        : `${question}\n\n${shorten(command, COMMAND_CHARS)}`;
      Promise.resolve(here ?? ownersChat())
        .then(async (address) => {
          const wording = await outbox.languages.of(address);
          const text = `${wording.notice(`Approval needed${asker}`)}\n${verbatim(wording.question(asked))}`;
          const buttons = allowedDecisions.map((decision) => ({
            label: wording.notice(LABELS[decision]),
            data: `${decision} ${digest(id)}`,
          }));
          await outbox.post(`question:${id}`, { address, text, buttons });
        })
        .catch((error: unknown) => context.log("warn", `Could not ask for approval: ${messageOf(error)}`));
      return true;
    },
    resolved() {},
  };
}

export function answerByButton({ approvals }: PluginContext): HubOptions["onPress"] {
  const resumedBy = Date.now() + RESUME_MS;
  return async (data, by) => {
    const [answer, fingerprint] = data.split(" ");
    const find = (): PendingApproval | undefined =>
      approvals.list().find(({ id }) => digest(id) === fingerprint);
    // A press made while the gateway was down arrives before the interrupted turn has asked again.
    while (!find() && Date.now() < resumedBy) await sleep(100);
    const open = find();
    const decision = open?.request.allowedDecisions.find((allowed) => allowed === answer);
    if (!open || !decision) return { text: "This question is no longer open.", spent: false };
    try {
      await approvals.resolve(open.id, decision, by);
    } catch (error) {
      // It was answered at another gateway just now, or the database is away.
      return { text: messageOf(error), spent: false };
    }
    return { text: decision === "deny" ? "Denied." : "Allowed.", spent: true };
  };
}

/** In a fence that nothing inside can close, so that markup cannot hide a part of what is being approved. */
function verbatim(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}
