import { httpsAgent } from "@openclaw/internal/net";
import type * as z from "zod";
import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { accountsIn, CHANNEL_KINDS, changesFor, notesOf, secretOf } from "../channels/api.js";
import { config } from "./config.js";
import { problemOf, rulesOf } from "./rules.js";

/** Slack, through Socket Mode and its Web API. */
export const slack = definePlugin({
  id: "slack",
  config,
  provides: [
    provide(CHANNEL_KINDS, (context: PluginContext<z.infer<typeof config>>) => ({
      id: "slack",
      bots(loaded) {
        const { SLACK_BOT_TOKEN: botToken, SLACK_APP_TOKEN: appToken } = loaded.env;
        return accountsIn(context.settingsIn(loaded).channels?.slack, { botToken, appToken }).map(
          ({ keys, ...account }) => {
            const rules = rulesOf(keys);
            return {
              ...account,
              rules,
              problem: account.problem ?? problemOf(keys),
              async connect() {
                const tokens = {
                  botToken: secretOf(
                    keys.botToken,
                    "It has no botToken. Give --bot-token, or set SLACK_BOT_TOKEN.",
                  ),
                  appToken: secretOf(
                    keys.appToken,
                    "It has no appToken. Give --app-token, or set SLACK_APP_TOKEN.",
                  ),
                };
                const notes = notesOf(context, "slack", account.accountId);
                return (await import("./channel.js")).slackChannel({
                  ...keys,
                  ...tokens,
                  agent: await httpsAgent(),
                  notes,
                  rooms: Object.keys(rules.groups ?? {}),
                });
              },
            };
          },
        );
      },
      chatOf(text) {
        const [, person] = /^(?:user:|<@)?([UW][A-Z0-9]+)>?$/.exec(text) ?? [];
        const [, to] = /^(?:channel:|<#)?([CDG][A-Z0-9]+)>?$/.exec(text) ?? [];
        return person ? { person } : to ? { to } : undefined;
      },
      chatHint: "channel:<id> or user:<id>, such as channel:C0123456789",
      setUp: (loaded, accountId, { botToken, appToken, apiRoot }) =>
        changesFor("slack", context.settingsIn(loaded).channels?.slack, accountId, {
          botToken,
          appToken,
          apiRoot,
        }),
      guide: async () => ({
        steps: (await import("./manifest.js")).STEPS,
        secrets: { botToken: "Bot token (xoxb-…)", appToken: "App-level token (xapp-…)" },
      }),
    })),
  ],
});
