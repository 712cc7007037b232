import { definePlugin, provide } from "../../plugin.js";
import { CONTAINMENT } from "../containment/api.js";
import { MEDIA } from "../media/api.js";
import { configuredAccounts } from "./accounts.js";
import { CHANNEL_KINDS, CHATS, OUTGOING } from "./api.js";
import { chatsFor } from "./chats.js";
import { config } from "./config.js";

const bindingMethods = (): Promise<typeof import("./binding-methods.js")> => import("./binding-methods.js");

/** All that chat apps have in common: who is let in, routing, the outbox and the `message` tool. */
export const channels = definePlugin({
  id: "channels",
  config,
  uses: [MEDIA, CHANNEL_KINDS, OUTGOING, CONTAINMENT],
  provides: [provide(CHATS, chatsFor)],
  extension: async (parts) =>
    configuredAccounts(parts.context, parts.loaded).length > 0
      ? (await import("./extension.js")).chatExtension(parts)
      : undefined,
  methods: {
    "agents.bind": bindingMethods,
    "agents.bindings": bindingMethods,
    "agents.unbind": bindingMethods,
    channels: () => import("./methods.js"),
    message: () => import("./message-methods.js"),
    pairing: () => import("./pairing-methods.js"),
  },
  services: [
    {
      name: "channels",
      runsOn(loaded, context) {
        const accounts = configuredAccounts(context, loaded);
        return accounts.length > 0 ? accounts : undefined;
      },
      start: async (context) => (await import("./service.js")).startChannels(context),
    },
  ],
  checks: () => import("./checks.js"),
  records: async () => (await import("@openclaw/channels")).CHAT_RECORDS,
});
