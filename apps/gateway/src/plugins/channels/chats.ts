import { messageOf } from "@openclaw/core";
import type { LoadedConfig } from "../../plugin.js";
import { configuredAccounts } from "./accounts.js";
import type { Chats } from "./api.js";
import { bind } from "./bindings.js";
import type { Context } from "./config.js";

const work = (): Promise<typeof import("./work.js")> => import("./work.js");

export function chatsFor(context: Context): Chats {
  const isSetUp = (loaded: LoadedConfig): boolean => configuredAccounts(context, loaded).length > 0;
  return {
    isSetUp,
    addressFor: async (destination) => (await work()).resolveAddress(context, destination),
    isOwnersChat: async (address) => (await work()).isOwnersChat(context, address),
    deliver: async (delivery) => (await work()).deliver(context, delivery),
    bind: (loaded, ...which) => bind(context.settingsIn(loaded).bindings, ...which),
    health: async () =>
      isSetUp(await context.config.current()) ? (await work()).channelHealth(context) : {},
    async recall(target) {
      if (!isSetUp(await context.config.current())) return;
      // The input itself reports what is wrong with its session, and /new has to get through.
      await (await work())
        .recallOwnersChats(context, target)
        .catch((error: unknown) =>
          context.log("warn", `Could not recall what a chat was sent: ${messageOf(error)}`),
        );
    },
  };
}
