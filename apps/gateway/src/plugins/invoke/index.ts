import * as z from "zod";
import { definePlugin } from "../../plugin.js";

/** Calling one tool over HTTP, with no turn. */
export const invoke = definePlugin({
  id: "invoke",
  config: z.object({
    gateway: z.object({ tools: z.object({ deny: z.array(z.string()).optional() }).optional() }).optional(),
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
