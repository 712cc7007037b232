import { callsOf, ModelError, type ModelReply } from "@openclaw/core";
import { Rejection } from "../http/post.js";
import type { ReplyBuilder } from "./reply-builder.js";

// The words of all APIs share one list, because gateways pass on those of the model behind them.
const FINISHED = /^(stop|end_turn|stop_sequence|completed|eos|eos_token)$/;
const CALLED = /^(tool_calls|tool_use|function_call)$/;
const CUT_SHORT =
  /^(length|model_length|max_tokens|max_output_tokens|model_context_window_exceeded|pause_turn|incomplete)$/;
const FILTERED = /^(content_filter|refusal|sensitive|safety|recitation|blocklist|prohibited_content|spii)\b/;

/** The one judge of how a stream ended. A reason that is not known to be good is a failure, whatever came before it. */
export function endReply(builder: ReplyBuilder, reason: string | undefined): ModelReply {
  if (!reason) throw new Error("the stream ended early");
  const word = String(reason).toLowerCase();
  if (FILTERED.test(word)) {
    throw new ModelError("refused", "The provider's content filter stopped the reply; rephrase the request.");
  }
  const cutShort = CUT_SHORT.test(word);
  if (!cutShort && !FINISHED.test(word) && !CALLED.test(word))
    throw new Rejection(`it stopped with "${reason}"`);
  const reply = builder.finish({ cutShort });
  if (CALLED.test(word) && callsOf(reply.content).length === 0)
    throw new Rejection("it announced a tool call and sent none");
  return reply;
}
