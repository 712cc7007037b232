import type { Command } from "commander";
import { action, type Output, withDefault } from "../action.js";
import type { Result } from "../gateway.js";
import { warn } from "../terminal/output.js";
import { askSecret, isInteractive } from "../terminal/questions.js";
import { table } from "../terminal/table.js";
import { absolute } from "./setup.js";

interface AddFlags {
  channel: string;
  account?: string;
  token?: string;
  tokenFile?: string;
  useEnv?: boolean;
  apiRoot?: string;
  botToken?: string;
  appToken?: string;
  address?: string;
  imap?: string;
  smtp?: string;
  authservId?: string;
}

export function define(channels: Command): void {
  withDefault(channels, "list", "List the chat accounts", (list) =>
    action(list, "channels list", async ({ gateway }) => show(await gateway.request("channels.status", {}))),
  );

  const status = channels
    .command("status")
    .description("Show whether each account is connected; exit 1 if one has a problem")
    .option(
      "--probe",
      "also ask the chat app whether it accepts the token, and which permissions are missing",
    );
  action<{ probe?: boolean }>(status, "channels status --probe", async ({ gateway, flags }) => {
    const result = await gateway.request("channels.status", { probe: flags.probe });
    return { ...show(result), failed: result.accounts.some(({ enabled, problem }) => enabled && problem) };
  });

  const add = channels
    .command("add")
    .description("Connect a bot")
    .option("--channel <name>", "telegram, discord, slack, kakao or email", "telegram")
    .option("--account <id>", "a name for this bot, if you have several")
    .option("--token <token>", "the bot's token, or a mailbox's password; asked for if left out")
    .option("--bot-token <token>", "the same as --token")
    .option("--app-token <token>", "Slack: the app-level token")
    .option("--address <address>", "e-mail: the agent's address")
    .option("--imap <host[:port]>", "e-mail: the server that mail is read from")
    .option("--smtp <host[:port]>", "e-mail: the server that mail is sent through")
    .option("--authserv-id <name>", "e-mail: the name under which your server reports its checks of senders")
    .option("--token-file <path>", "read the token from this file each time")
    .option("--use-env", "read the token from the app's variable, such as TELEGRAM_BOT_TOKEN, each time")
    .option("--api-root <url>", "use another server than the app's own");
  action<AddFlags>(
    add,
    "channels add --channel telegram --token 123456:ABC-def",
    async ({ gateway, flags }) => {
      const { channel, account: accountId, address, imap, smtp, authservId } = flags;
      const { steps, secrets } = await gateway.request("channels.guide", { channel, accountId });
      const given = { botToken: flags.token ?? flags.botToken, appToken: flags.appToken };
      const missing = (["botToken", "appToken"] as const).filter(
        (key) => secrets[key] && !given[key] && !flags.tokenFile && !flags.useEnv,
      );
      // The steps are how one gets the secrets, so they come first for someone who has none.
      if (missing.length > 0 && steps) process.stderr.write(`${steps}\n\n`);
      for (const key of isInteractive() ? missing : []) given[key] = await askSecret(secrets[key] ?? key);
      const added = await gateway.request("channels.add", {
        ...{ channel, accountId, address, imap, smtp, authservId },
        ...given,
        tokenFile: absolute(flags.tokenFile),
        apiRoot: flags.apiRoot,
      });
      if (added.warning) warn(`The token is saved, but could not be checked. ${added.warning}`);
      const bot = added.bot ?? "the bot";
      const first = added.serving ? "" : "start `openclaw gateway`, then ";
      const reminder = missing.length === 0 && steps.includes("\n") ? `${steps}\n\n` : "";
      return {
        json: added,
        text: `${reminder}Added ${bot}.\nNext: ${first}write to ${bot}. It answers with a pairing code.`,
      };
    },
  );
}

function show(result: Result<"channels.status">): Output {
  const { accounts, serving, waiting } = result;
  if (accounts.length === 0)
    return { json: result, text: "No chat account is set up. `openclaw channels add` connects one." };
  const rows = accounts.map(({ channel, accountId, bot, enabled, connected, problem, dmPolicy, owners }) => [
    `${channel}:${accountId}`,
    bot,
    !enabled
      ? "disabled"
      : problem
        ? "failing"
        : connected
          ? "connected"
          : serving
            ? "connecting"
            : "no gateway running",
    dmPolicy,
    owners.join(", ") || "none yet",
  ]);
  const lines = [
    table(["Account", "Bot", "State", "Direct chats", "Owner"], rows),
    ...accounts.map(({ channel, accountId, problem }) => problem && `${channel}:${accountId}: ${problem}`),
    waiting > 0 && `Waiting in the outbox: ${waiting}`,
  ];
  return { json: result, text: lines.filter(Boolean).join("\n") };
}
