import { channelsSchema } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { CHANNEL_KINDS } from "../channels/api.js";
import { botsOf } from "./bots.js";

const config = z.object({
  channels: setting(
    channelsSchema.pick({ telegram: true }),
    "The chat services through which people reach the agents.",
  ),
});

/** Telegram, through its Bot API. */
export const telegram = definePlugin({
  id: "telegram",
  config,
  provides: [
    provide(CHANNEL_KINDS, ({ settingsIn, paths }: PluginContext<z.infer<typeof config>>) => ({
      id: "telegram",
      bots: (loaded) => botsOf(settingsIn(loaded).channels?.telegram, loaded.env, paths),
      chatOf(text) {
        const [, to, threadId] = /^(?:group:|user:)?(-?\d+|@\w+)(?::topic:(\d+))?$/.exec(text) ?? [];
        return to ? { to, threadId } : undefined;
      },
      chatHint: "its id, such as 123456789, or a public @name",
      guide: async () => ({
        steps: "In Telegram, send /newbot to @BotFather. It answers with the bot's token.",
        secrets: { botToken: "Bot token from @BotFather" },
      }),
      setUp(loaded, accountId, { botToken, tokenFile, apiRoot }) {
        const isNested =
          accountId !== "default" || settingsIn(loaded).channels?.telegram?.accounts?.default !== undefined;
        const base = ["channels", "telegram", ...(isNested ? ["accounts", accountId] : [])];
        const values = {
          enabled: true,
          ...((botToken || tokenFile) && { botToken, tokenFile }),
          ...(apiRoot && { apiRoot }),
        };
        return Object.entries(values).map(([key, value]) => ({ path: [...base, key], value }));
      },
    })),
  ],
});
