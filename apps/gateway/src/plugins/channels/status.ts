import { type AccountState, findAccount } from "@openclaw/channels";
import type { ChatRules } from "@openclaw/channels/config";
import { messageOf } from "@openclaw/core";
import * as z from "zod";
import { configuredAccounts, connect } from "./accounts.js";
import type { AccountStatus, ChannelHealth } from "./api.js";
import type { Context } from "./config.js";
import { peopleOn } from "./destination.js";
import { runningChats } from "./post.js";

const PROBE_MS = 10_000;
const SHARE_MS = 1000;

const sharedSchema = z.object({ by: z.string(), states: z.array(z.custom<AccountState>()) });

/** Lets the gateways that do not run the chats say how those are doing. Gives the function that stops it. */
export function shareStates({ peers, storage }: Context, states: readonly AccountState[]): () => void {
  const share = (): Promise<void> =>
    storage.records("chats").update("states", () => ({ by: peers?.id, states }));
  const timer = peers && setInterval(() => void share().catch(() => {}), SHARE_MS);
  return () => clearInterval(timer);
}

async function statesOf(context: Context): Promise<readonly AccountState[]> {
  const { peers, storage } = context;
  const { states } = runningChats(context);
  if (states || !peers) return states ?? [];
  const shared = sharedSchema.safeParse(await storage.records("chats").get("states")).data;
  return shared && peers.others().includes(shared.by) ? shared.states : [];
}

/** Asks the chat app only with `probe`. */
export async function accountStatuses(context: Context, probe = false): Promise<AccountStatus[]> {
  const states = await statesOf(context);
  const statuses = configuredAccounts(context, await context.config.current()).map(async (account) => {
    const { channel, accountId, enabled, rules } = account;
    const state = findAccount(states, account);
    const status: AccountStatus = {
      channel,
      accountId,
      enabled,
      running: state !== undefined,
      connected: state?.connected ?? false,
      dmPolicy: rules.dmPolicy ?? "pairing",
      owners: (await peopleOn(context, channel)).owners,
      bot: state?.bot,
      problem: state?.connected ? undefined : state?.lastError,
    };
    try {
      const connection = await connect(account);
      if (!probe || !enabled) return status;
      const signal = AbortSignal.timeout(PROBE_MS);
      const bot = await connection.identify(signal);
      const groups = groupsOf(rules);
      return {
        ...status,
        bot,
        problem: (await connection.lacks?.(signal)) ?? status.problem,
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

/** By channel, with the first account's status at the top as health checks expect it. */
export async function channelHealth(context: Context): Promise<Record<string, ChannelHealth>> {
  const all = await accountStatuses(context);
  const entries = [...new Set(all.map(({ channel }) => channel))].map((name) => {
    const own = all.filter(({ channel }) => channel === name);
    const accounts = Object.fromEntries(own.map((status) => [status.accountId, status]));
    return [name, { configured: true, ...own[0], accounts }] as const;
  });
  return Object.fromEntries(entries);
}
