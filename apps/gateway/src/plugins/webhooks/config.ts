import * as z from "zod";
import type { PluginContext } from "../../plugin.js";

const text = z.string().optional();
const flag = z.boolean().optional();

export const config = z.object({
  hooks: z
    .object({
      enabled: flag,
      token: text,
      path: text,
      allowRequestSessionKey: flag,
      allowedAgentIds: z.array(z.string()).optional(),
    })
    .optional(),
});

export type Context = PluginContext<z.infer<typeof config>>;
