import { OpenClawError, OWNER, type Target, type TurnResult } from "@openclaw/core";
import * as z from "zod";
import type { Exchange, PluginContext } from "../../plugin.js";
import { Refusal } from "../../plugin.js";
import { attachUploads } from "../media/api.js";
import { partSchema, uploadsOf } from "./parts.js";
import { textRelay } from "./text-relay.js";

/** A message of either of OpenAI's APIs. */
export const messageSchema = z.object({
  role: z.string().default("tool"),
  content: z.union([z.string(), z.array(partSchema)]).nullish(),
});

export const commonFields = {
  model: z.string().default("openclaw"),
  stream: z.boolean().nullish(),
  user: z.string().nullish(),
  tool_choice: z
    .literal(["auto", "none"], "The agent runs its own tools, and cannot be made to call the caller's")
    .nullish(),
};

type Message = z.infer<typeof messageSchema>;

export interface OpenAiTurn {
  model: string;
  messages: Message[];
  /** The session that holds the conversation so far. Without one, a new session is told the earlier messages. */
  continues: Omit<Target, "agentId"> | undefined;
  newSessionId: string;
  onText?: ((text: string) => void) | undefined;
}

/** Runs the last user message as a turn. Throws if the turn fails. */
export async function runTurn(
  { request, response }: Exchange,
  context: PluginContext,
  turn: OpenAiTurn,
): Promise<TurnResult> {
  const header = (name: string): string | undefined => request.headers[`x-openclaw-${name}`]?.toString();
  const continues = header("session-key") ? { sessionKey: header("session-key") } : turn.continues;
  const agentId = header("agent-id") ?? agentOf(turn.model);
  const target = await context.agents.target({ agentId, ...(continues ?? { sessionId: turn.newSessionId }) });
  const lastIndex = turn.messages.findLastIndex(({ role }) => role === "user");
  const last = turn.messages[lastIndex];
  if (!last) throw new Refusal(400, "invalid_params", "There is no user message to answer.");

  const isInstruction = ({ role }: Message): boolean => role === "system" || role === "developer";
  const earlier = continues
    ? []
    : turn.messages.slice(0, lastIndex).filter((message) => !isInstruction(message));
  const recap = earlier.map((message) => `${message.role}: ${textOf(message)}`).join("\n\n");
  const instructions = [
    ...turn.messages.filter(isInstruction).map(textOf),
    recap && `The conversation so far:\n\n${recap}`,
  ];

  const uploads = [...earlier, last].flatMap(({ content }) =>
    Array.isArray(content) ? content.flatMap(uploadsOf) : [],
  );
  const attachments = await attachUploads(context, target.agentId, uploads);
  const key = crypto.randomUUID();
  const relay = turn.onText && textRelay(turn.onText);
  const stops = relay ? [context.runs.listen(key, relay.hear), context.peers?.onGap(relay.doubt)] : [];
  try {
    const { done } = await context.runtime.submit({
      ...target,
      key,
      text: textOf(last),
      attachments,
      instructions: instructions.filter(Boolean).join("\n\n") || undefined,
      model: header("model"),
      origin: { ...OWNER, channel: "http" },
      mode: "followup",
      literal: true,
    });
    // Nobody can come back for the reply of a one-off session, so it is not worth paying for.
    const giveUp = (): void =>
      void (response.writableEnded || context.runtime.abort(target, key).catch(() => {}));
    if (!continues) response.once("close", giveUp);
    const result = await done;
    if (result.error) throw new OpenClawError(result.error.code, result.error.message);
    relay?.finish(result.text);
    return result;
  } finally {
    for (const stop of stops) stop?.();
  }
}

function agentOf(model: string): string | undefined {
  const match = /^(?:openclaw(?:[/:](.+))?|agent:(.+))$/.exec(model);
  if (!match)
    throw new Refusal(
      400,
      "model_not_found",
      `"model" names an agent here: use "openclaw" or "openclaw/<agentId>", not "${model}".`,
    );
  return match[1] === "default" ? undefined : (match[1] ?? match[2]);
}

function textOf({ content }: Message): string {
  return typeof content === "string" ? content : (content ?? []).flatMap(({ text }) => text ?? []).join("\n");
}
