import { messageOf, OpenClawError } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";
import * as z from "zod";
import type { LoadedConfig } from "../../plugin.js";
import { method } from "../../plugin.js";
import type { Guide } from "./api.js";
import type { Context } from "./config.js";

const CHECK_MS = 10_000;

export const methods = {
  "channels.status": method(
    "read",
    { probe: z.boolean().optional() },
    async ({ probe }, context: Context) => ({
      serving: context.serving !== undefined,
      accounts: await (await import("./status.js")).accountStatuses(context, probe),
      waiting: (await context.storage.records("outbox").list()).length,
    }),
  ),

  "channels.guide": method(
    "read",
    { channel: z.string().toLowerCase(), accountId: z.string().toLowerCase().default("default") },
    async ({ channel, accountId }, context: Context): Promise<Guide> => {
      const { guide } = await (await import("./accounts.js")).kindOf(context, channel);
      return guide?.(accountId) ?? { steps: "", secrets: { botToken: "Bot token" } };
    },
  ),

  /** Writes a bot into the config. A token that cannot be checked just now is kept, with a warning. */
  "channels.add": method(
    "admin",
    {
      channel: z.string().toLowerCase(),
      accountId: z.string().toLowerCase().default("default"),
      botToken: z.string().trim().optional(),
      tokenFile: z.string().optional(),
      apiRoot: z.url().optional(),
      appToken: z.string().trim().optional(),
      address: z.email().optional(),
      imap: z.string().optional(),
      smtp: z.string().optional(),
      authservId: z.string().optional(),
    },
    async ({ channel, accountId, ...given }, context: Context) => {
      const { configuredAccounts, connect, kindOf } = await import("./accounts.js");
      const kind = await kindOf(context, channel);
      if (!/^[a-z0-9][\w-]{0,63}$/.test(accountId))
        throw new OpenClawError("invalid_params", 'An account id has up to 64 of a-z, 0-9, "-" and "_".');
      const changes = (loaded: LoadedConfig): ConfigChange[] => kind.setUp(loaded, accountId, given);
      const found: { bot?: string; warning?: string } = {};
      await context.config.edit(changes, async (next) => {
        const account = configuredAccounts(context, next).find(
          (one) => one.channel === channel && one.accountId === accountId,
        );
        if (!account) throw new OpenClawError("channel_invalid", "Give the bot's token with --token.");
        const connection = await connect(account).catch((error: unknown) => {
          throw new OpenClawError("channel_invalid", `The bot was not added. ${messageOf(error)}`);
        });
        try {
          found.bot = await connection.identify(AbortSignal.timeout(CHECK_MS));
        } catch (error) {
          found.warning = messageOf(error);
        }
      });
      return { channel, accountId, serving: context.serving !== undefined, ...found };
    },
  ),
};
