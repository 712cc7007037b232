import { definePlugin, provide } from "../../plugin.js";
import { MEDIA, READ_MEDIA } from "./api.js";
import { type Context, config } from "./config.js";
import { readerOf } from "./reader.js";

/** Documents, pictures and recordings that people send, and the files that the agent sends back. */
export const media = definePlugin({
  id: "media",
  config,
  provides: [
    provide(READ_MEDIA, (context: Context) => (view) => readerOf(context, view.agent.id)),
    provide(MEDIA, (context: Context) => ({
      attach: async (...args) => (await import("./attach.js")).attach(context, ...args),
      sweep: async (...args) => (await import("./sweep.js")).sweep(context, ...args),
      filesIn: async (agentId, reply) =>
        /MEDIA:|\]\(/.test(reply)
          ? (await import("./workspace-files.js")).filesIn(context, agentId, reply)
          : [],
    })),
  ],
  methods: { attachments: () => import("./methods.js") },
  routes: [
    {
      path: (path) => path.startsWith("/files/"),
      open: true,
      handle: async (exchange, context) => (await import("./route.js")).handle(exchange, context),
    },
  ],
});
