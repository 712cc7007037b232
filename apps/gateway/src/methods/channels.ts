import { messageOf, OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { method } from "./method.js";

const CHECK_MS = 10_000;

export const methods = {
  "channels.status": method("read", { probe: z.boolean().optional() }, async ({ probe }, host) => ({
    serving: host.serving !== undefined,
    accounts: await (await import("../channels/index.js")).accountStatuses(host, probe),
    waiting: (await host.storage.records("outbox").list()).length,
  })),

  /** Writes a bot into the config. A token that cannot be checked just now is kept, with a warning. */
  "channels.add": method(
    "admin",
    {
      channel: z.string().toLowerCase(),
      accountId: z.string().toLowerCase().default("default"),
      botToken: z.string().trim().optional(),
      tokenFile: z.string().optional(),
      apiRoot: z.url().optional(),
    },
    async ({ channel, accountId, botToken, tokenFile, apiRoot }, host) => {
      if (channel !== "telegram")
        throw new OpenClawError(
          "channel_unsupported",
          `There is no ${channel} channel. The channels are: telegram.`,
        );
      if (!/^[a-z0-9][\w-]{0,63}$/.test(accountId))
        throw new OpenClawError("invalid_params", 'An account id has up to 64 of a-z, 0-9, "-" and "_".');
      const { accounts = {} } = (await host.config.current()).config.channels?.telegram ?? {};
      const isNested = accountId !== "default" || accounts.default !== undefined;
      const base = ["channels", channel, ...(isNested ? ["accounts", accountId] : [])];
      const values = {
        enabled: true,
        ...((botToken || tokenFile) && { botToken, tokenFile }),
        ...(apiRoot && { apiRoot }),
      };
      const changes = Object.entries(values).map(([key, value]) => ({ path: [...base, key], value }));

      const { configuredAccounts, connect } = await import("../channels/index.js");
      const found: { bot?: string; warning?: string } = {};
      await host.config.edit(changes, async (next) => {
        const account = configuredAccounts(next).find((one) => one.accountId === accountId);
        if (!account) throw new OpenClawError("channel_invalid", "Give the bot's token with --token.");
        const connection = await connect(host, account).catch((error: unknown) => {
          throw new OpenClawError("channel_invalid", `The bot was not added. ${messageOf(error)}`);
        });
        try {
          found.bot = await connection.identify(AbortSignal.timeout(CHECK_MS));
        } catch (error) {
          found.warning = messageOf(error);
        }
      });
      return { channel, accountId, serving: host.serving !== undefined, ...found };
    },
  ),
};
