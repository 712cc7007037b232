import { bindingsSchema, channelsSchema, chatSessionShape, commandsSchema } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({
  channels: setting(
    channelsSchema.pick({ defaults: true }),
    "The chat services through which people reach the agents.",
  ),
  bindings: setting(bindingsSchema, "Rules that send chats to agents."),
  commands: setting(commandsSchema, "Who has the rights of an owner in chats."),
  session: setting(z.object(chatSessionShape), "How chats map to sessions."),
});

export type Context = PluginContext<z.infer<typeof config>>;
export type Parts = AgentParts<z.infer<typeof config>>;
