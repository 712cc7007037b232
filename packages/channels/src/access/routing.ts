import type { Origin } from "@openclaw/core";
import type { Address } from "../channel.js";
import type { Binding, ChatSessions } from "../config/index.js";
import { idsOn } from "./ids.js";

export interface Routing {
  bindings?: readonly Binding[] | undefined;
  session?: ChatSessions | undefined;
}

/** The most specific binding wins, and of equals the first. Undefined means the default agent. */
export function boundAgent(
  { bindings = [] }: Routing,
  address: Address,
  chat: Origin["chat"],
  formerly?: string,
  space?: string,
): string | undefined {
  const fitting = bindings.filter(({ match: { channel, accountId = "default", guildId, teamId } }) => {
    const isAccount = accountId === "*" || accountId.toLowerCase() === address.accountId;
    const isInSpace = [guildId, teamId].every((id) => !id || id === space);
    return channel.toLowerCase() === address.channel && isAccount && isInSpace;
  });
  const forPeer = (id: string): Binding | undefined =>
    fitting.find(
      ({ match: { peer } }) =>
        peer &&
        idsOn(address.channel, [peer.id]).includes(id) &&
        ["direct", "dm"].includes(peer.kind) === (chat === "direct"),
    );
  const forAll = fitting.filter(({ match }) => !match.peer);
  const found =
    forPeer(`${address.to}:topic:${address.threadId}`) ??
    (chat === "group" && address.room && address.threadId ? forPeer(address.threadId) : undefined) ??
    forPeer(address.person ?? address.to) ??
    forPeer(address.to) ??
    (formerly === undefined ? undefined : forPeer(formerly)) ??
    forPeer("*") ??
    forAll.find(({ match }) => match.guildId ?? match.teamId) ??
    forAll.find(({ match }) => match.accountId !== "*") ??
    forAll[0];
  return found?.agentId;
}

export function sessionKeyOf(
  { session = {} }: Routing,
  { channel, accountId, to, threadId, person = to }: Address,
  { sender, chat }: Pick<Origin, "sender" | "chat">,
): string {
  if (chat === "group") return `${channel}:group:${to}${threadId ? `:topic:${threadId}` : ""}`;
  const { dmScope = "main", identityLinks = {} } = session;
  const peer =
    Object.entries(identityLinks).find(([, ids]) => idsOn(channel, ids).includes(person))?.[0] ?? person;
  const keys = {
    // The main session holds the owner's memory, so a guest never joins it.
    main: sender === "owner" ? "main" : `${channel}:direct:${peer}`,
    "per-peer": `direct:${peer}`,
    "per-channel-peer": `${channel}:direct:${peer}`,
    "per-account-channel-peer": `${channel}:${accountId}:direct:${peer}`,
  };
  return keys[dmScope] + (threadId ? `:thread:${threadId}` : "");
}
