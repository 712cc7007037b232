import type { Admission } from "../access/admit.js";
import { chatKey } from "../address.js";
import type { Address, Incoming } from "../channel.js";
import type { ChatRules } from "../config/index.js";

const MAX_IN_A_ROW = 5;

/** Keeps two bots from answering each other forever: after a few turns, a person has to write in that chat. */
export function botTurns({
  allowBots,
}: ChatRules): (address: Address, message: Incoming, admission: Admission) => boolean {
  const counts = new Map<string, number>();
  return (address, { isBot, mentioned }, admission) => {
    const chat = chatKey(address);
    if (!isBot) {
      counts.delete(chat);
      return true;
    }
    if (!allowBots || (allowBots === "mentions" && !mentioned)) return false;
    if (admission === "pair" || admission === "ignore") return false;
    const count = (counts.get(chat) ?? 0) + 1;
    counts.set(chat, count);
    return count <= MAX_IN_A_ROW;
  };
}
