import { estimateTokens, type MeterOptions, messageOf, metered, OpenClawError } from "@openclaw/core";
import { oncePer } from "../../plugin.js";
import type { Context, VoiceModel } from "./config.js";
import { extensionOf } from "./types.js";
import type { Named, Understood } from "./understood.js";

const NOT_SET_UP =
  "Voice messages are not transcribed yet. To set that up, run: openclaw config set tools.media.models " +
  `'[{"provider":"openai","model":"gpt-4o-mini-transcribe","capabilities":["audio"]}]'`;
const REMEMBERED = 100;
const NOTHING = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** A message that is sent again, after a lost connection or in a client's history, is not paid for again. */
const recent = oncePer((_: Context) => new Map<string, string>());

export async function hear(
  context: Context,
  agentId: string,
  file: Named,
  isPrivate: boolean,
): Promise<Understood> {
  const { models: shared = [], audio = {} } = (await context.settings()).tools?.media ?? {};
  const { models: older = [], enabled, echoTranscript, scope, ...hints } = audio;
  const models = [...older, ...shared.filter(isForAudio)];
  const unheard = (notice: string): Understood => ({
    note: "[This recording was not transcribed, so you do not know what it says. The sender has been told why.]",
    notice,
  });
  if (enabled === false)
    return unheard("Transcribing voice messages is turned off (tools.media.audio.enabled).");
  if (scope !== undefined)
    return unheard("Nothing is transcribed while tools.media.audio.scope is set: it is not supported.");
  if (models.length === 0) return unheard(NOT_SET_UP);

  const known = recent(context);
  const key = `${agentId}/${file.id}`;
  const failures: string[] = [];
  for (const model of models) {
    try {
      const text =
        known.get(key) ?? (await transcribe(context, agentId, file, { ...hints, ...model })).trim();
      known.set(key, text);
      for (const old of [...known.keys()].slice(0, -REMEMBERED)) known.delete(old);
      if (!text) return { note: "[No speech was heard.]", notice: "No speech was heard in the recording." };
      return { note: `[Transcript]\n${text}`, notice: echoTranscript === false ? undefined : `🎤 ${text}` };
    } catch (error) {
      failures.push(`${model.command ?? `${model.provider}/${model.model}`}: ${messageOf(error)}`);
    }
  }
  const failure = "The recording could not be transcribed.";
  context.log("warn", [failure, ...failures].join(" "));
  // The reasons name paths, models and spending.
  return unheard([failure, ...(isPrivate ? failures : [])].join(" "));
}

function isForAudio({ capabilities, model, command }: VoiceModel): boolean {
  return capabilities?.includes("audio") ?? /whisper|transcribe|voxtral/i.test(model ?? command ?? "");
}

async function transcribe(
  context: Context,
  agentId: string,
  file: Named,
  entry: VoiceModel,
): Promise<string> {
  const { provider, command, timeoutSeconds = 60, maxBytes = 20 * 1024 * 1024 } = entry;
  if (file.bytes.length > maxBytes)
    throw new OpenClawError("file_too_large", `It is over ${maxBytes} bytes (maxBytes).`);
  const parts = await context.agent(agentId);
  const { budget, userTimezone: timeZone = "local" } = parts.agent;
  const meter = {
    ledger: context.storage.ledger,
    agentId,
    budget,
    timeZone,
    time: context.now(),
    purpose: "voice",
  };
  // The sender's name for the file goes nowhere near a command line.
  const name = `audio.${extensionOf(file.mimeType) ?? /\.(\w{1,5})$/.exec(file.name)?.[1] ?? "ogg"}`;
  const speech = { ...entry, ...file, name, signal: AbortSignal.timeout(timeoutSeconds * 1000) };

  async function within(
    model: MeterOptions["model"],
    request: Parameters<typeof metered<Heard>>[1],
  ): Promise<string> {
    try {
      return (await metered({ ...meter, model }, request)).text;
    } catch (error) {
      throw speech.signal.aborted
        ? new OpenClawError("timeout", `It took more than ${timeoutSeconds} s.`)
        : error;
    }
  }

  if (command) {
    return within({ provider: "local", id: command, price: async () => NOTHING }, async () => {
      const text = await (await import("./voice-program.js")).runProgram(command, speech, parts.loaded.env);
      return { text, usage: { ...NOTHING, output: estimateTokens(text) }, estimated: true };
    });
  }
  const { catalog } = context.agents.models(parts.loaded, parts.agent);
  const model = entry.model ?? (provider === "openai" ? "gpt-4o-transcribe" : undefined);
  const ask = catalog.transcribe;
  if (!provider || !model || !ask)
    throw new OpenClawError("invalid_config", "Give it a provider and a model, or a command.");
  return within(catalog.resolve(`${provider}/${model}`), () => ask(`${provider}/${model}`, speech));
}

type Heard = { text: string; usage: typeof NOTHING; estimated: boolean };
