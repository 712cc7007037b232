import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { definePlugin } from "../../plugin.js";
import { CHANNEL_KINDS } from "../channels/api.js";

/** The web page. */
export const page = definePlugin({
  id: "page",
  uses: [CHANNEL_KINDS],
  config: z.object({
    gateway: setting(
      z.object({
        controlUi: setting(
          z.object({ enabled: setting(z.boolean(), "Serves the web page.", { default: true }) }),
          "Settings of the web page.",
        ),
      }),
      "Settings of the gateway.",
    ),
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
