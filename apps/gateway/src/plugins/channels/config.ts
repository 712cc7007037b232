import { bindingsSchema, channelsSchema, chatSessionShape, commandsSchema } from "@openclaw/channels/config";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({
  channels: channelsSchema.pick({ defaults: true }).optional(),
  bindings: bindingsSchema.optional(),
  commands: commandsSchema.optional(),
  session: z.object(chatSessionShape).optional(),
});

export type Context = PluginContext<z.infer<typeof config>>;
export type Parts = AgentParts<z.infer<typeof config>>;
