import { untilAborted } from "@openclaw/internal";
import { withAttachments } from "../attachments/resolve.js";
import { type Delta, type Model, type ModelReply, type ModelRequest, modelRef } from "../model/model.js";
import { ModelError } from "../model/model-error.js";
import { estimateContent, estimateRequest, estimateTokens, NO_TOKENS } from "../model/tokens.js";
import { totalsOf, type Usage } from "../usage/totals.js";
import type { TurnContext } from "./context.js";
import { checkSpending, recordSpending } from "./spending.js";

const DEFAULT_STALL_MS = 180_000;

export interface Answer {
  model: Model;
  reply: ModelReply;
  usage: Usage;
}

/** A `reply` is streamed to the user and kept if they stop it. A `compaction` is neither. */
export type Purpose = "reply" | "compaction";

/** One request to one model: within the caps, watched for a stall, and counted however it ends. */
export async function attempt(
  context: TurnContext,
  model: Model,
  request: ModelRequest,
  purpose: Purpose,
): Promise<Answer> {
  const { log, signal, scope } = context;
  await checkSpending(context, model);
  const whole = await withAttachments(request, context.attachments, context.session.agentId);
  signal.throwIfAborted();
  const streamed = { text: "", thinking: "" };
  const watchdog = watchForStall(context, model);
  const onDelta = (delta: Delta): void => {
    watchdog.feed();
    if (delta.type === "progress" || watchdog.signal.aborted) return;
    streamed[delta.type] += delta.text;
    if (purpose === "reply") context.stream({ type: "delta", kind: delta.type, text: delta.text });
  };

  let reply: ModelReply;
  try {
    const responding = model.respond(whole, { signal: watchdog.signal, onDelta, notify: scope.notify });
    reply = await untilAborted(responding, watchdog.signal);
  } catch (error) {
    // A request that produced nothing is not billed. One that broke off is, and nobody tells us how much.
    const output = estimateTokens(streamed.text + streamed.thinking);
    const tokens = output > 0 ? { ...NO_TOKENS, input: estimateRequest(request), output } : NO_TOKENS;
    const usage = await recordSpending(context, model, tokens, {
      purpose,
      failed: true,
      estimated: output > 0,
    });
    if (signal.aborted && purpose === "reply" && streamed.text) {
      const author = { api: model.api, provider: model.provider, model: model.id };
      const content = [{ type: "text" as const, text: streamed.text }];
      await log.appendUnflushed([{ type: "assistant", ...author, content, stopReason: "aborted", usage }]);
    } else {
      if (output > 0 && purpose === "reply") context.stream({ type: "retract" });
      await log.appendUnflushed([{ type: "spent", totals: totalsOf(usage) }]);
    }
    throw error;
  } finally {
    watchdog.stop();
  }
  const tokens = reply.usage ?? {
    ...NO_TOKENS,
    input: estimateRequest(request),
    output: estimateContent(reply.content),
  };
  return {
    model,
    reply,
    usage: await recordSpending(context, model, tokens, { purpose, estimated: !reply.usage }),
  };
}

function watchForStall(
  { signal, definition }: TurnContext,
  model: Model,
): { signal: AbortSignal; feed(): void; stop(): void } {
  const limit = definition.stallMs ?? DEFAULT_STALL_MS;
  const controller = new AbortController();
  const forward = (): void => controller.abort(signal.reason);
  signal.addEventListener("abort", forward, { once: true });
  let fedAt = Date.now();
  const check = (): void => {
    const left = fedAt + limit - Date.now();
    if (left > 0) timer = setTimeout(check, left);
    else {
      const advice = "Try again, or raise agents.defaults.stallSeconds if it is only slow.";
      controller.abort(
        new ModelError("timeout", `${modelRef(model)} sent nothing for ${limit / 1000} s. ${advice}`),
      );
    }
  };
  let timer = setTimeout(check, limit);
  return {
    signal: controller.signal,
    feed() {
      fedAt = Date.now();
    },
    stop() {
      clearTimeout(timer);
      signal.removeEventListener("abort", forward);
    },
  };
}
