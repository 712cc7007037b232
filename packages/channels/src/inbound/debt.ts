import { isPrivate, type RuntimeEvent } from "@openclaw/core";
import type { Wording } from "@openclaw/internal/messages";
import * as z from "zod";
import { addressOf, addressSchema } from "../address.js";
import type { ChatRules } from "../config/index.js";
import { hasSilentToken, parseReply } from "../outbound/directives.js";
import type { Letter } from "../outbound/letter.js";
import type { Ending } from "./fate.js";

const EMPTY = "The model ended its turn without a reply. Ask again, or start afresh with /new.";

/** A reply that a chat is owed. */
export const debtSchema = z.object({
  address: addressSchema,
  sender: z.enum(["owner", "guest"]),
  chat: z.enum(["direct", "group"]),
  session: z.object({ agentId: z.string(), sessionId: z.string(), sessionKey: z.string() }),
  since: z.number(),
  /** Absent when the turn started by itself. */
  messageId: z.string().optional(),
  /** A command leaves no input in the log, so after a crash there is no telling whether it ran. */
  isCommand: z.boolean().optional(),
  draftId: z.string().optional(),
});

export type Debt = z.infer<typeof debtSchema>;

/** A turn that starts by itself in a chat's session, as when a background command ends, replies there too. */
export function unaskedDebt(event: RuntimeEvent): { key: string; debt: Debt } | undefined {
  const entry = event.type === "entry" ? event.entry : undefined;
  const input = entry?.type === "input" ? entry.input : entry?.type === "user" ? entry.from : undefined;
  const address = input && input.origin.source !== "user" ? addressOf(input.origin) : undefined;
  if (!entry || !input || !address) return undefined;
  const { sender, chat } = input.origin;
  const { agentId, sessionId, sessionKey } = event.session;
  const session = { agentId, sessionId, sessionKey };
  return { key: input.key, debt: { address, sender, chat, session, since: entry.time } };
}

export function replyTarget(
  { messageId }: Debt,
  rules: ChatRules,
  asked: string | undefined,
): string | undefined {
  if (asked && asked !== "current") return asked;
  return asked || (rules.replyToMode ?? "off") !== "off" ? messageId : undefined;
}

/** What a turn said in all, and whether it wrote to the chat by other means. */
export interface Spoken {
  whole: string;
  hasWritten: boolean;
}

export function letterFor(
  debt: Debt,
  rules: ChatRules,
  { text, error, notices, usage }: Ending,
  spoken: Spoken,
  wording: Wording,
): Letter {
  const { address, sender, chat, session, draftId } = debt;
  const isAsked = debt.messageId !== undefined;
  // Where nobody asked, a turn that ends in silence takes back what it said on the way.
  const last = parseReply(text);
  const reply = isAsked || last.text || last.media.length > 0 ? parseReply(spoken.whole) : last;
  const isMute = !reply.text && reply.media.length === 0 && !hasSilentToken(text) && !spoken.hasWritten;
  const isOwners = isPrivate({ source: "user", sender, chat });
  // Errors and notices name paths, models and spending. Whoever stopped a turn needs no word of it.
  const failure =
    error && error.code !== "aborted"
      ? [
          isOwners
            ? wording.error(error.code, error.message)
            : wording.notice(`I could not answer that (${error.code}).`),
        ]
      : [];
  if (isAsked && isMute && !error) failure.push(wording.notice(EMPTY));
  const warnings = [...(isOwners && reply.text ? notices.map(wording.notice) : []), ...failure].map((line) =>
    /^\p{Emoji_Presentation}/u.test(line) ? line : `⚠️ ${line}`,
  );
  // What no model was asked for is a command's answer.
  const said = usage?.requests === 0 ? wording.reply(reply.text) : reply.text;
  return {
    ...reply,
    address,
    draftId,
    text: [said, ...warnings].filter(Boolean).join("\n\n"),
    replyTo: replyTarget(debt, rules, reply.replyTo),
    author: { agentId: session.agentId, sender, chat, sessionKey: session.sessionKey },
    source: isAsked ? undefined : { sessionKey: session.sessionKey },
  };
}
