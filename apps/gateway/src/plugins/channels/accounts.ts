import type { Account, Channel } from "@openclaw/channels";
import { messageOf, OpenClawError } from "@openclaw/core";
import type { LoadedConfig } from "../../plugin.js";
import { type Bot, CHANNEL_KINDS, type ChannelKind, OUTGOING, unsupportedIn } from "./api.js";
import type { Context } from "./config.js";

export interface Configured extends Bot {
  channel: string;
}

/** With no name, the first that is set up. */
export async function kindOf(context: Context, name: string | undefined): Promise<ChannelKind> {
  const kinds = context.all(CHANNEL_KINDS);
  const wanted =
    name ?? configuredAccounts(context, await context.config.current())[0]?.channel ?? kinds[0]?.id;
  const kind = kinds.find(({ id }) => id === wanted);
  if (kind) return kind;
  const known = kinds.map(({ id }) => id).join(", ") || "none";
  throw new OpenClawError(
    "channel_unsupported",
    `There is no ${name ?? "chat"} channel. The channels are: ${known}.`,
  );
}

/** The bots that the config names, of every chat app. */
export function configuredAccounts(context: Context, loaded: LoadedConfig): Configured[] {
  const { channels, session, commands } = context.settingsIn(loaded);
  // A preview would show the very text that a review may take out.
  const isReviewed = context.all(OUTGOING).some(({ review }) => review);
  return context.all(CHANNEL_KINDS).flatMap((kind) =>
    kind.bots(loaded).map((bot) => {
      const rules = { ...channels?.defaults, ...bot.rules, ...(isReviewed && { streaming: "off" }) };
      const rooms = Object.values(rules.groups ?? {}).flatMap((group) => [
        group,
        ...Object.values(group.topics ?? {}),
      ]);
      const limits = [
        ...rooms.map(({ tools, toolsBySender, skills }) => ({ tools, toolsBySender, skills })),
        { "session.sendPolicy": session?.sendPolicy, "commands.allowFrom": commands?.allowFrom },
      ];
      const isUnconfirmed = rules.dmPolicy === "open" && !rules.allowFrom?.includes("*");
      const problem =
        limits.map(unsupportedIn).find(Boolean) ??
        (isUnconfirmed
          ? 'dmPolicy "open" lets anyone in. Confirm it by adding "*" to allowFrom.'
          : bot.problem);
      return { ...bot, channel: kind.id, rules, problem };
    }),
  );
}

export async function connect({ problem, connect }: Configured): Promise<Channel> {
  if (problem) throw new OpenClawError("channel_invalid", problem);
  return connect();
}

/** The enabled accounts that can run, and why the others cannot. It sends no request. */
export async function openAccounts(context: Context): Promise<{ accounts: Account[]; problems: string[] }> {
  const accounts: Account[] = [];
  const problems: string[] = [];
  for (const account of configuredAccounts(context, await context.config.current()).filter(
    ({ enabled }) => enabled,
  )) {
    try {
      accounts.push({ ...account, connection: await connect(account) });
    } catch (error) {
      problems.push(`${account.channel} (${account.accountId}) is off. ${messageOf(error)}`);
    }
  }
  return { accounts, problems };
}
