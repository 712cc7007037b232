import * as z from "zod";
import { definePlugin } from "../../plugin.js";

/** The web page. */
export const page = definePlugin({
  id: "page",
  config: z.object({
    gateway: z.object({ controlUi: z.object({ enabled: z.boolean().optional() }).optional() }).optional(),
  }),
  methods: { dashboard: () => import("./methods.js") },
  routes: [
    {
      path: (path, loaded, { settingsIn }) =>
        /^\/([\w-]+\.\w+)?$/.test(path) && settingsIn(loaded).gateway?.controlUi?.enabled !== false,
      open: true,
      handle: async (exchange, { shipped }) => (await import("./route.js")).handle(exchange, shipped("web")),
    },
  ],
});
