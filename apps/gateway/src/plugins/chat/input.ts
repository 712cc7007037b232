import { type NewInput, OWNER, THINKING_LEVELS } from "@openclaw/core";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { type Caller, targetParams } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { attachUploads } from "../media/api.js";

/** What `agent` and `chat.send` have in common. */
export const inputParams = {
  ...targetParams,
  message: z.string(),
  idempotencyKey: z.string().min(1).max(256),
  thinking: z.enum(THINKING_LEVELS).optional(),
  /** `content` is base64, or a data URL. */
  attachments: z
    .array(
      z.object({ fileName: z.string().optional(), mimeType: z.string().optional(), content: z.string() }),
    )
    .optional(),
};

export async function inputOf(
  params: z.infer<z.ZodObject<typeof inputParams>>,
  context: PluginContext,
  { channel }: Caller,
): Promise<NewInput> {
  const target = await context.agents.target(params);
  await context.find(CHATS)?.recall(target);
  const uploads = params.attachments?.map(({ fileName: name, ...file }) => ({ ...file, name })) ?? [];
  return {
    ...target,
    text: params.message,
    attachments: await attachUploads(context, target.agentId, uploads),
    key: params.idempotencyKey,
    thinking: params.thinking,
    origin: { ...OWNER, channel },
  };
}
