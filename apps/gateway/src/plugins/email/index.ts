import { OpenClawError } from "@openclaw/core";
import type * as z from "zod";
import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { accountsIn, CHANNEL_KINDS, changesFor, notesOf } from "../channels/api.js";
import { config } from "./config.js";

const STEPS = [
  "1. Make a mailbox for the agent alone, turn on IMAP, and make an app password if your provider has those.",
  "2. Send it a mail, and open that mail's source. The first word after Authentication-Results: is the --authserv-id.",
  "3. Give --address, --imap, --smtp and --authserv-id. The password is asked for, or taken from --token.",
].join("\n");

/** E-mail, over IMAP and SMTP. */
export const email = definePlugin({
  id: "email",
  config,
  provides: [
    provide(CHANNEL_KINDS, (context: PluginContext<z.infer<typeof config>>) => ({
      id: "email",
      bots: (loaded) =>
        accountsIn(context.settingsIn(loaded).channels?.email, {
          address: undefined,
          password: loaded.env.EMAIL_PASSWORD,
        }).map(({ keys, ...account }) => ({
          ...account,
          rules: { ...keys, allowFrom: keys.allowFrom?.map((entry) => String(entry).toLowerCase()) },
          problem: account.problem,
          connect: async () =>
            (await import("./channel.js")).emailChannel(
              keys,
              notesOf(context, "email", account.accountId),
              (message) => context.log("info", message),
            ),
        })),
      chatOf: (text) => (/^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(text) ? { to: text.toLowerCase() } : undefined),
      chatHint: "an address, such as name@example.com",
      setUp: (loaded, accountId, { address, botToken, imap, smtp, authservId }) =>
        changesFor("email", context.settingsIn(loaded).channels?.email, accountId, {
          ...{ address, password: botToken, authservId },
          ...serverKeys("imap", imap),
          ...serverKeys("smtp", smtp),
        }),
      guide: async () => ({ steps: STEPS, secrets: { botToken: "The mailbox's password" } }),
    })),
  ],
});

function serverKeys(name: string, given: string | undefined): Record<string, unknown> {
  if (!given) return {};
  const [, host, port] = /^([\w.-]+)(?::(\d+))?$/.exec(given) ?? [];
  if (!host) throw new OpenClawError("invalid_params", `Give --${name} as <host> or <host>:<port>.`);
  return { [`${name}.host`]: host, [`${name}.port`]: port && Number(port) };
}
