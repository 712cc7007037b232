import * as z from "zod";
import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { NOTICES, type Notice } from "./api.js";

/** What the agent has to tell its owner unasked, kept for clients that were away. */
export const inbox = definePlugin({
  id: "inbox",
  provides: [
    provide(NOTICES, (context: PluginContext) => ({
      post: async (...given) => (await import("./board.js")).post(context, ...given),
    })),
  ],
  methods: { notices: () => import("./methods.js") },
  events: { notice: z.custom<{ agentId: string; notice: Notice }>() },
});
