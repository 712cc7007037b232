import type { Channel } from "./channel.js";
import type { ChatRules } from "./config/index.js";

/** One bot, with the rules that it runs under. */
export interface Account {
  /** The chat app, such as `telegram`. */
  channel: string;
  accountId: string;
  rules: ChatRules;
  connection: Channel;
}

export function findAccount<T extends Pick<Account, "channel" | "accountId">>(
  accounts: readonly T[],
  wanted: Pick<Account, "channel" | "accountId">,
): T | undefined {
  return accounts.find(
    ({ channel, accountId }) => channel === wanted.channel && accountId === wanted.accountId,
  );
}
