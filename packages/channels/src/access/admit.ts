import type { Account } from "../account.js";
import type { Chat, Incoming } from "../channel.js";
import type { ChatRules } from "../config/index.js";
import { type IdList, idsOn, isListed } from "./ids.js";
import type { Paired } from "./pairing.js";

type Ruled = Pick<Account, "channel" | "accountId" | "rules">;
type Room = Omit<NonNullable<ChatRules["groups"]>[string], "topics">;

export type Admission = "owner" | "guest" | "pair" | "ignore";

/**
 * Those who are named as owners or were paired as such. Failing both, the one person in `allowFrom`.
 * A longer list does not say which of them it is, and `*` never makes an owner.
 */
export function ownersOn(
  channel: string,
  known: { accounts: readonly Ruled[]; named: IdList | undefined; paired: readonly Paired[] },
): string[] {
  const named = idsOn(channel, known.named).filter((id) => id !== "*");
  const paired = known.paired.filter(({ role }) => role === "owner").map(({ id }) => id);
  if (known.named?.length || paired.length > 0) return [...new Set([...named, ...paired])];
  const allowed = known.accounts
    .filter((account) => account.channel === channel)
    .flatMap(({ rules }) => idsOn(channel, rules.allowFrom));
  const people = [...new Set(allowed)].filter((id) => id !== "*");
  return people.length === 1 ? people : [];
}

/** The rules of a group or topic, the more specific first. Undefined for one that `groups` leaves out. */
export function roomOf({ groups }: ChatRules, { to, threadId = "", room = to }: Chat): Room | undefined {
  if (!groups) return {};
  if (!groups[room] && !groups["*"]) return undefined;
  const { topics, ...group } = { ...groups["*"], ...groups[room] };
  if (group.enabled === false) return undefined;
  return { ...group, ...(threadId && { ...topics?.["*"], ...topics?.[threadId] }) };
}

/** The same, but also undefined where the bot is turned off. */
export function servedRoom(rules: ChatRules, chat: Chat): Room | undefined {
  const room = roomOf(rules, chat);
  return room?.enabled === false || (room?.groupPolicy ?? rules.groupPolicy) === "disabled"
    ? undefined
    : room;
}

export function admit(
  { channel, accountId, rules }: Ruled,
  {
    kind,
    chat,
    sender,
    mentioned,
    roles = [],
  }: Pick<Incoming, "kind" | "chat" | "sender" | "mentioned" | "roles">,
  known: { owners: readonly string[]; paired: readonly Paired[] },
): Admission {
  const role = known.owners.includes(sender.id) ? "owner" : "guest";
  if (kind === "direct") {
    const { dmPolicy = "pairing", allowFrom } = rules;
    if (dmPolicy === "disabled") return "ignore";
    if (isListed(channel, allowFrom, sender.id)) return role;
    if (dmPolicy !== "pairing") return "ignore";
    const isPaired = known.paired.some((one) => one.id === sender.id && one.accountId === accountId);
    return isPaired || role === "owner" ? role : "pair";
  }
  const room = servedRoom(rules, chat);
  if (!room) return "ignore";
  const policy = room.groupPolicy ?? rules.groupPolicy;
  if (!mentioned && room.requireMention !== false) return "ignore";
  const senders = room.allowFrom ?? (policy === "open" ? ["*"] : (rules.groupAllowFrom ?? rules.allowFrom));
  return role === "owner" || [sender.id, ...roles].some((id) => isListed(channel, senders, id))
    ? role
    : "ignore";
}
