import { definePlugin } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { config } from "./config.js";

/** Turns that other services set off. */
export const webhooks = definePlugin({
  id: "webhooks",
  config,
  uses: [CHATS],
  routes: [
    {
      path: (path, loaded, { settingsIn }) =>
        path.startsWith(`${(settingsIn(loaded).hooks?.path ?? "/hooks").replace(/\/$/, "")}/`),
      open: true,
      handle: async (exchange, context) => (await import("./route.js")).handle(exchange, context),
    },
  ],
});
