import { type AccountState, findAccount } from "@openclaw/channels";
import type { ChatRules } from "@openclaw/channels/config";
import { messageOf } from "@openclaw/core";
import type { Host } from "../host.js";
import { configuredAccounts, connect } from "./accounts.js";
import { peopleOn } from "./destination.js";

const PROBE_MS = 10_000;
const SHARE_MS = 1000;

export interface AccountStatus {
  channel: string;
  accountId: string;
  enabled: boolean;
  running: boolean;
  connected: boolean;
  dmPolicy: string;
  owners: string[];
  bot: string | undefined;
  problem: string | undefined;
  /** Why the bot misses messages in its groups. Only a probe finds that out. */
  deafness?: string | undefined;
}

/** Lets the gateways that do not run the chats say how those are doing. Gives the function that stops it. */
export function shareStates({ peers, storage }: Host, states: readonly AccountState[]): () => void {
  const share = (): Promise<void> =>
    storage.records("chats").update("states", () => ({ by: peers?.id, states }));
  const timer = peers && setInterval(() => void share().catch(() => {}), SHARE_MS);
  return () => clearInterval(timer);
}

async function statesOf({ chats, peers, storage }: Host): Promise<readonly AccountState[]> {
  if (chats || !peers) return chats?.states ?? [];
  const { by, states } = Object(await storage.records("chats").get("states"));
  return peers.others().includes(by) ? states : [];
}

/** Asks the chat app only with `probe`. */
export async function accountStatuses(host: Host, probe = false): Promise<AccountStatus[]> {
  const states = await statesOf(host);
  const statuses = configuredAccounts(await host.config.current()).map(async (account) => {
    const { channel, accountId, enabled, rules } = account;
    const state = findAccount(states, account);
    const status: AccountStatus = {
      channel,
      accountId,
      enabled,
      running: state !== undefined,
      connected: state?.connected ?? false,
      dmPolicy: rules.dmPolicy ?? "pairing",
      owners: (await peopleOn(host, channel)).owners,
      bot: state?.bot,
      problem: state?.connected ? undefined : state?.lastError,
    };
    try {
      const connection = await connect(host, account);
      if (!probe || !enabled) return status;
      const signal = AbortSignal.timeout(PROBE_MS);
      const bot = await connection.identify(signal);
      const groups = groupsOf(rules);
      return {
        ...status,
        bot,
        deafness: groups.length > 0 ? await connection.deafness?.(groups, signal) : undefined,
      };
    } catch (error) {
      return { ...status, problem: messageOf(error) };
    }
  });
  return Promise.all(statuses);
}

/** The groups that the config expects the bot to listen in. `*` stands for any. */
function groupsOf({ groups, groupPolicy, groupAllowFrom }: ChatRules): string[] {
  if (!groups) return groupPolicy === "open" || (groupAllowFrom && groupPolicy !== "disabled") ? ["*"] : [];
  return Object.entries(groups).flatMap(([id, room]) =>
    room.enabled === false || (room.groupPolicy ?? groupPolicy) === "disabled" ? [] : id,
  );
}

type ChannelHealth = Partial<AccountStatus> & { configured: true; accounts: Record<string, AccountStatus> };

/** By channel, with the first account's status at the top as health checks expect it. */
export async function channelHealth(host: Host): Promise<Record<string, ChannelHealth>> {
  const all = await accountStatuses(host);
  const entries = [...new Set(all.map(({ channel }) => channel))].map((name) => {
    const own = all.filter(({ channel }) => channel === name);
    const accounts = Object.fromEntries(own.map((status) => [status.accountId, status]));
    return [name, { configured: true, ...own[0], accounts }] as const;
  });
  return Object.fromEntries(entries);
}
