import type * as z from "zod";
import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { accountsIn, CHANNEL_KINDS, changesFor, notesOf, secretOf } from "../channels/api.js";
import { config } from "./config.js";
import { problemOf, rulesOf } from "./rules.js";

const STEPS = [
  "1. Make an application at https://discord.com/developers/applications.",
  "2. Under Bot, turn on Message Content Intent, and choose Reset Token to get the token.",
  "3. Under OAuth2, make a link with the scopes bot and applications.commands and the permissions View Channels, Send Messages,",
  "   Send Messages in Threads, Attach Files and Read Message History. Open it to add the bot to a server of yours.",
  "4. To have it answer in that server too, list the server's id under channels.discord.guilds.",
].join("\n");

/** Discord, through its gateway and its HTTP API. */
export const discord = definePlugin({
  id: "discord",
  config,
  provides: [
    provide(CHANNEL_KINDS, (context: PluginContext<z.infer<typeof config>>) => ({
      id: "discord",
      bots: (loaded) =>
        accountsIn(context.settingsIn(loaded).channels?.discord, { token: loaded.env.DISCORD_BOT_TOKEN }).map(
          ({ keys, ...account }) => {
            const rules = rulesOf(keys);
            return {
              ...account,
              rules,
              problem: account.problem ?? problemOf(keys),
              async connect() {
                const token = secretOf(
                  keys.token,
                  "It has no token. Give --token, or set DISCORD_BOT_TOKEN.",
                );
                return (await import("./channel.js")).discordChannel({
                  ...keys,
                  token: token.replace(/^Bot\s+/i, ""),
                  rooms: Object.keys(rules.groups ?? {}),
                  notes: notesOf(context, "discord", account.accountId),
                });
              },
            };
          },
        ),
      chatOf(text) {
        const [, person] = /^(?:user:|<@!?)(\d+)>?$/.exec(text) ?? [];
        const [, to] = /^(?:channel:|<#)?(\d+)>?$/.exec(text) ?? [];
        return person ? { person } : to ? { to } : undefined;
      },
      chatHint: "channel:<id> or user:<id>",
      setUp: (loaded, accountId, { botToken, apiRoot }) =>
        changesFor("discord", context.settingsIn(loaded).channels?.discord, accountId, {
          token: botToken,
          apiRoot,
        }),
      guide: async () => ({ steps: STEPS, secrets: { botToken: "Bot token" } }),
    })),
  ],
});
