import type { Account, Channel } from "@openclaw/channels";
import type { TelegramAccount } from "@openclaw/channels/config";
import { messageOf, OpenClawError } from "@openclaw/core";
import { expandPath } from "@openclaw/fs-storage";
import { requireText } from "@openclaw/internal/disk";
import type { LoadedConfig } from "../config/check.js";
import type { Host } from "../host.js";

const TELEGRAM_TOKEN = /^\d+:[\w-]+$/;

export interface Configured {
  channel: string;
  accountId: string;
  rules: TelegramAccount;
  enabled: boolean;
  /** Why it cannot run. */
  problem: string | undefined;
}

/** The bots that the config names. Keys beside `accounts` hold for all of them, but a token is one bot's. */
export function configuredAccounts(loaded: LoadedConfig): Configured[] {
  const { defaults, telegram } = loaded.config.channels ?? {};
  if (!telegram) return [];
  const { accounts = {}, botToken, tokenFile, ...shared } = telegram;
  const named = Object.entries(accounts).map(([id, own]) => [id.toLowerCase(), own] as const);
  const fallback = {
    botToken: botToken ?? (tokenFile ? undefined : loaded.env.TELEGRAM_BOT_TOKEN),
    tokenFile,
  };
  const hasDefault = botToken || tokenFile || named.length === 0;
  const all = new Map<string, TelegramAccount>([...(hasDefault ? [["default", {}] as const] : []), ...named]);
  return [...all].map(([accountId, own]) => {
    const inherits = accountId === "default" && !own.botToken && !own.tokenFile;
    const rules = { ...defaults, ...shared, ...(inherits && fallback), ...own };
    const enabled = telegram.enabled !== false && own.enabled !== false;
    return { channel: "telegram", accountId, rules, enabled, problem: problemOf(rules, loaded) };
  });
}

function problemOf(rules: TelegramAccount, { config }: LoadedConfig): string | undefined {
  const { webhookUrl, proxy, actions, direct, dms, execApprovals, groups = {} } = rules;
  const rooms = Object.values(groups).flatMap((group) => [group, ...Object.values(group.topics ?? {})]);
  const [limit] = [
    ...Object.entries({ webhookUrl, proxy, actions, direct, dms, execApprovals }),
    ...rooms.flatMap(({ tools, toolsBySender, skills }) => Object.entries({ tools, toolsBySender, skills })),
    ["session.sendPolicy", config.session?.sendPolicy],
    ["commands.allowFrom", config.commands?.allowFrom],
  ].filter(([, value]) => value !== undefined);
  if (limit) return `The key "${limit[0]}" is not supported, and ignoring it would be unsafe. Remove it.`;
  if (rules.dmPolicy === "open" && !rules.allowFrom?.includes("*"))
    return 'dmPolicy "open" lets anyone in. Confirm it by adding "*" to allowFrom.';
  if (!rules.botToken && !rules.tokenFile)
    return "It has no token. Set botToken, tokenFile or TELEGRAM_BOT_TOKEN.";
  return undefined;
}

export async function connect({ paths }: Host, { rules, problem }: Configured): Promise<Channel> {
  if (problem) throw new OpenClawError("channel_invalid", problem);
  const { botToken = "", tokenFile, apiRoot, textChunkLimit } = rules;
  const written = tokenFile ? requireText(expandPath(tokenFile, paths.home, paths.stateDir)) : botToken;
  const token = written.trim();
  if (!TELEGRAM_TOKEN.test(token)) {
    const unset = /^\$\{(\w+)\}$/.exec(token)?.[1];
    const why = unset ? `The variable ${unset} is not set.` : "Its token does not look like 123456:ABC-def.";
    throw new OpenClawError("channel_invalid", why);
  }
  const { telegram } = await import("@openclaw/channels/telegram");
  return telegram({ token, apiRoot, textChunkLimit });
}

/** The enabled accounts that can run, and why the others cannot. It sends no request. */
export async function openAccounts(host: Host): Promise<{ accounts: Account[]; problems: string[] }> {
  const accounts: Account[] = [];
  const problems: string[] = [];
  for (const account of configuredAccounts(await host.config.current()).filter(({ enabled }) => enabled)) {
    try {
      accounts.push({ ...account, connection: await connect(host, account) });
    } catch (error) {
      problems.push(`${account.channel} (${account.accountId}) is off. ${messageOf(error)}`);
    }
  }
  return { accounts, problems };
}
