import { untilAborted } from "@openclaw/internal";
import { OpenClawError } from "../errors.js";
import { textContent } from "../model/messages.js";
import type { Model, ModelReply, ModelRequest, Price, RespondOptions } from "../model/model.js";

/** What a scripted model does with one request: give a reply, throw an error, or ask a function. */
export type ScriptStep =
  ModelReply | Error | ((request: ModelRequest, options: RespondOptions) => ModelReply | Promise<ModelReply>);

export interface ScriptedModel extends Model {
  /** Every request so far. */
  readonly requests: ModelRequest[];
}

export interface ScriptOptions extends Partial<Pick<Model, "provider" | "id" | "contextWindow">> {
  price?: Price;
  /** Used once the script has run out. Without it, one request too many is an error. */
  otherwise?: ScriptStep;
}

export function scriptedModel(script: readonly ScriptStep[], options: ScriptOptions = {}): ScriptedModel {
  const { provider = "scripted", id = "model", contextWindow = 200_000, price, otherwise } = options;
  const requests: ModelRequest[] = [];
  return {
    provider,
    id,
    contextWindow,
    requests,
    api: "scripted",
    price: async () => price,
    async respond(request, respondOptions) {
      const step = script[requests.push(structuredClone(request)) - 1] ?? otherwise;
      if (!step)
        throw new OpenClawError("script_ended", `The script has no step for request ${requests.length}.`);
      if (step instanceof Error) throw step;
      const result = typeof step === "function" ? await step(request, respondOptions) : step;
      for (const block of result.content) if (block.type === "text") respondOptions.onDelta(block);
      return result;
    },
  };
}

export function reply(text: string, more: Partial<ModelReply> = {}): ModelReply {
  return { content: textContent(text), stopReason: "stop", ...more };
}

export function toolCall(name: string, args: Record<string, unknown> = {}, id = `call_${name}`): ModelReply {
  return { content: [{ type: "toolCall", id, name, arguments: args }], stopReason: "toolUse" };
}

/** Streams some text, then waits until the request is aborted. */
export function hang(text = ""): ScriptStep {
  return (_, { onDelta, signal }) => {
    if (text) onDelta({ type: "text", text });
    return untilAborted(new Promise<ModelReply>(() => {}), signal);
  };
}
