import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { definePlugin } from "../../plugin.js";

/** Calling one tool over HTTP, with no turn. */
export const invoke = definePlugin({
  id: "invoke",
  config: z.object({
    gateway: setting(
      z.object({
        tools: setting(
          z.object({ deny: setting(z.array(z.string()), "More tools that this route refuses.") }),
          "Limits on `POST /tools/invoke`.",
        ),
      }),
      "Settings of the gateway.",
    ),
  }),
  routes: [
    {
      path: "/tools/invoke",
      handle: async (exchange, context) =>
        (await import("./route.js")).handle(
          exchange,
          context,
          (await context.settings()).gateway?.tools?.deny,
        ),
    },
  ],
});
