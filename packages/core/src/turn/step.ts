import { makeRoom, reductions } from "../compaction/compact.js";
import { OpenClawError } from "../errors.js";
import type { AssistantEntry } from "../log/entries.js";
import type { ReplyContent } from "../model/messages.js";
import { responseTo } from "../model/model-error.js";
import { estimateRequest, promptTokens } from "../model/tokens.js";
import { buildRequest } from "../prompt/request.js";
import { repairCall } from "../tools/repair.js";
import { openTurn, type TurnContext } from "./context.js";
import { askModels } from "./failover.js";
import { modelChain } from "./models.js";

/** Gets the model's next reply into the log, making room for the request if it needs it. */
export async function requestReply(context: TurnContext): Promise<void> {
  await makeRoom(context);
  const reduced = reductions(context);
  for (;;) {
    try {
      const seen = context.log.state.history.length;
      const reply = await nextReply(context);
      return await context.log.appendUnflushed(({ history }) => [
        { ...reply, unseen: history.length - seen || undefined },
      ]);
    } catch (error) {
      if (responseTo(error) !== "compact") throw error;
      if (!(await reduced.next()).done) continue;
      throw new OpenClawError(
        "context_overflow",
        "The request does not fit the model's window, even with the history summarised. " +
          "Send a shorter message, shorten the workspace files or choose a larger model.",
        { cause: error },
      );
    }
  }
}

async function nextReply(context: TurnContext): Promise<AssistantEntry> {
  const { definition, log } = context;
  const thinking = openTurn(context).options.thinking ?? log.state.settings.thinking ?? definition.thinking;
  const request = { ...buildRequest(log.state), thinking };
  const { model, reply, usage } = await askModels(
    context,
    modelChain(definition, log.state),
    request,
    "reply",
  );
  if (reply.stopReason === "length") {
    log.notify("The reply was cut off at the model's output limit. Ask it to go on.", { once: false });
  } else if (
    reply.content.every((block) => block.type === "thinking" || (block.type === "text" && !block.text))
  ) {
    log.notify("The model sent an empty reply.", { once: false });
  }
  const estimate = estimateRequest(request);
  const counted = promptTokens(usage);
  return {
    type: "assistant",
    content: withDistinctIds(reply.content).map((block) =>
      block.type === "toolCall" ? repairCall(block, context.tools) : block,
    ),
    api: model.api,
    provider: model.provider,
    model: model.id,
    stopReason: reply.stopReason,
    usage,
    thinking,
    // Some servers count only what they had not cached, or what was left after cutting the prompt.
    drift: counted >= estimate / 2 ? counted - estimate : 0,
  };
}

/** Results find their calls by id, and not every server gives each call of a reply its own. */
function withDistinctIds(content: ReplyContent): ReplyContent {
  const taken = new Set<string>([""]);
  return content.map((block) => {
    if (block.type !== "toolCall") return block;
    const id = taken.has(block.id) ? `call_${crypto.randomUUID().slice(0, 8)}` : block.id;
    taken.add(id);
    return { ...block, id };
  });
}
