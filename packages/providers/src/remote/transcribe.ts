import { json } from "node:stream/consumers";
import { estimateTokens, OpenClawError, type Tokens } from "@openclaw/core";
import { head } from "@openclaw/internal";
import * as z from "zod";
import { post, Rejection } from "../http/post.js";
import { type ModelSpec, unsetVariable } from "./spec.js";

/** For a server that counts no tokens. Speech is usually sent at about 32 kbit/s. */
const TOKENS_PER_SECOND = 1000 / 60;
const BYTES_PER_SECOND = 4000;

export interface Speech {
  bytes: Uint8Array;
  /** Servers tell the format by its extension. */
  name: string;
  mimeType: string;
  language?: string | undefined;
  prompt?: string | undefined;
  /** In place of the provider's. */
  baseUrl?: string | undefined;
  signal: AbortSignal;
}

export interface Transcription {
  text: string;
  usage: Tokens;
  estimated: boolean;
}

const count = z.number().optional().catch(undefined);
const replySchema = z.object({
  text: z.string(),
  duration: count,
  usage: z.object({ input_tokens: count, output_tokens: count, seconds: count }).nullish(),
});

export async function transcribe(spec: ModelSpec, speech: Speech): Promise<Transcription> {
  const { bytes, name, mimeType, language, prompt, baseUrl = spec.baseUrl, signal } = speech;
  const key = (await spec.key())?.value;
  if (key ? unsetVariable(key) : spec.needsKey && !speech.baseUrl)
    throw new OpenClawError("model_auth", `It has no key. Set ${spec.settingName("apiKey")}.`);
  const form = new FormData();
  form.set("file", new Blob([new Uint8Array(bytes)], { type: mimeType }), name);
  for (const [field, value] of Object.entries({ model: spec.id, language, prompt }))
    if (value) form.set(field, value);
  const encoded = new Response(form);
  const headers = {
    ...(key && { authorization: `Bearer ${key}` }),
    ...spec.headers,
    "content-type": encoded.headers.get("content-type") ?? "",
  };
  const url = new URL(`${baseUrl.replace(/\/+$/, "")}/audio/transcriptions`);
  const body = await post({ url, headers }, Buffer.from(await encoded.arrayBuffer()), signal, () => {}).catch(
    (error: unknown) => {
      if (!(error instanceof Rejection)) throw error;
      const complaint = key ? error.message.replaceAll(key, "[key]") : error.message;
      throw new OpenClawError("transcription_failed", `It answered ${error.status}: ${head(complaint, 300)}`);
    },
  );
  const reply = replySchema.safeParse(await json(body).catch(() => signal.throwIfAborted())).data;
  if (!reply) throw new OpenClawError("transcription_failed", "Its answer holds no transcript.");
  const { text, usage, duration } = reply;
  const seconds = usage?.seconds ?? duration ?? bytes.length / BYTES_PER_SECOND;
  const input = usage?.input_tokens ?? Math.ceil(seconds * TOKENS_PER_SECOND);
  const output = usage?.output_tokens ?? estimateTokens(text);
  return {
    text,
    usage: { input, output, cacheRead: 0, cacheWrite: 0 },
    estimated: usage?.input_tokens === undefined,
  };
}
