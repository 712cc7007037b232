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
  webhookSecret,
  proxy,
  actions,
  direct,
  dms,
  execApprovals,
  botToken,
  tokenFile,
}: TelegramAccount): string | undefined {
  if (webhookUrl && !isWebUrl(webhookUrl)) return "webhookUrl has to be an https:// address.";
  if (webhookUrl && !/^[\w-]{1,256}$/.test(webhookSecret ?? ""))
    return 'webhookUrl needs a webhookSecret of up to 256 of A-Z, a-z, 0-9, "_" and "-".';
  if (proxy && !isWebUrl(proxy))
    return "proxy has to be an http:// or https:// address. SOCKS is not supported.";
  return (
    unsupportedIn({ actions, direct, dms, execApprovals }) ??
    (botToken || tokenFile ? undefined : "It has no token. Set botToken, tokenFile or TELEGRAM_BOT_TOKEN.")
  );
}

function isWebUrl(value: unknown): value is string {
  return typeof value === "string" && /^https?:\/\//i.test(value) && URL.canParse(value);
}

async function connect(
  { botToken = "", tokenFile, apiRoot, textChunkLimit, proxy, webhookUrl: url, ...more }: TelegramAccount,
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
  const { webhookSecret: secret = "", webhookHost: host, webhookPort: port, webhookPath: path } = more;
  const webhook = isWebUrl(url) ? { url, secret, host, port, path } : undefined;
  return telegram({ token, apiRoot, textChunkLimit, webhook, proxy: isWebUrl(proxy) ? proxy : undefined });
}
