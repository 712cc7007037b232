import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";

const hints = {
  language: setting(
    z.string(),
    "The language that is spoken, such as `ko`. Without it, the model detects it.",
  ),
  prompt: setting(z.string(), "Words that help the model with names and spelling."),
  timeoutSeconds: setting(z.number().positive(), "How long one transcription may take.", { default: 60 }),
  maxBytes: setting(z.int().positive(), "A larger recording is not transcribed.", { default: 20_971_520 }),
};

const modelSchema = z.object({
  type: setting(z.string(), "`cli` runs a program. Anything else asks a provider."),
  capabilities: setting(z.array(z.string()), "What the entry is for. Only `audio` is used."),
  provider: setting(z.string(), "A provider that has OpenAI's `/audio/transcriptions`."),
  model: setting(z.string(), "The provider's id of the model."),
  baseUrl: setting(z.string(), "An address to use in place of the provider's."),
  command: setting(z.string(), "The program, which prints the transcript."),
  args: setting(z.array(z.string()), "Its arguments. `{{AttachmentPath}}` stands for the recording."),
  ...hints,
});

const audioSchema = z.object({
  enabled: setting(z.boolean(), "Set to false to transcribe nothing.", { default: true }),
  models: setting(z.array(modelSchema), "The older place for these models. They are tried first."),
  echoTranscript: setting(z.boolean(), "Whether the sender is shown the transcript.", { default: true }),
  scope: setting(z.unknown(), "This limit is not supported, so nothing is transcribed while it is set."),
  ...hints,
});

const mediaSchema = z.object({
  models: setting(z.array(modelSchema), "What transcribes voice messages. Each is tried until one succeeds."),
  audio: setting(audioSchema, "Settings for all of those models."),
});

export const config = z.object({
  tools: z.object({ media: setting(mediaSchema, "How voice messages are transcribed.") }).optional(),
});

export type VoiceModel = z.infer<typeof modelSchema>;
export type Context = PluginContext<z.infer<typeof config>>;
