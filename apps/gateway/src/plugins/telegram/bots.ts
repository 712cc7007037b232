import type { Channel } from "@openclaw/channels";
import type { TelegramAccount } from "@openclaw/channels/config";
import { OpenClawError } from "@openclaw/core";
import { type Env, expandPath, type StatePaths } from "@openclaw/fs-storage";
import { unsetVariableIn } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import { type Bot, unsupportedIn } from "../channels/api.js";

const TOKEN = /^\d+:[\w-]+$/;

/** Keys beside `accounts` hold for all bots, but a token is one bot's. */
export function botsOf(
  section: (TelegramAccount & { accounts?: Record<string, TelegramAccount> | undefined }) | undefined,
  env: Env,
  paths: StatePaths,
): Bot[] {
  if (!section) return [];
  const { accounts = {}, botToken, tokenFile, ...shared } = section;
  const named = Object.entries(accounts).map(([id, own]) => [id.toLowerCase(), own] as const);
  const fallback = { botToken: botToken ?? (tokenFile ? undefined : env.TELEGRAM_BOT_TOKEN), tokenFile };
  const hasDefault = botToken || tokenFile || named.length === 0;
  const all = new Map<string, TelegramAccount>([...(hasDefault ? [["default", {}] as const] : []), ...named]);
  return [...all].map(([accountId, own]) => {
    const inherits = accountId === "default" && !own.botToken && !own.tokenFile;
    const rules = { ...shared, ...(inherits && fallback), ...own };
    const enabled = section.enabled !== false && own.enabled !== false;
    return { accountId, rules, enabled, problem: problemOf(rules), connect: () => connect(rules, paths) };
  });
}

function problemOf({
  webhookUrl,
  proxy,
  actions,
  direct,
  dms,
  execApprovals,
  botToken,
  tokenFile,
}: TelegramAccount): string | undefined {
  return (
    unsupportedIn({ webhookUrl, proxy, actions, direct, dms, execApprovals }) ??
    (botToken || tokenFile ? undefined : "It has no token. Set botToken, tokenFile or TELEGRAM_BOT_TOKEN.")
  );
}

async function connect(
  { botToken = "", tokenFile, apiRoot, textChunkLimit }: TelegramAccount,
  paths: StatePaths,
): Promise<Channel> {
  const token = (
    tokenFile ? requireText(expandPath(tokenFile, paths.home, paths.stateDir)) : botToken
  ).trim();
  if (!TOKEN.test(token)) {
    const unset = unsetVariableIn(token);
    const why = unset ? `The variable ${unset} is not set.` : "Its token does not look like 123456:ABC-def.";
    throw new OpenClawError("channel_invalid", why);
  }
  const { telegram } = await import("@openclaw/channels/telegram");
  return telegram({ token, apiRoot, textChunkLimit });
}
