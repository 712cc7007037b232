import type { ThinkingBlock } from "@openclaw/core";
import type { OpenCall, ReplyBuilder } from "../../remote/reply-builder.js";
import type { CallDelta, ChoiceDelta, ReasoningDetail } from "./chunk.js";

/** Feeds one reply's deltas to its builder. */
export function deltaReader(reply: ReplyBuilder): (delta: ChoiceDelta) => void {
  const calls = new Map<number | undefined, OpenCall>();
  const details: ReasoningDetail[] = [];
  let thought: ThinkingBlock | undefined;

  function think(text: string | undefined, providerData?: object): void {
    thought ??= reply.openThinking();
    if (providerData) thought.providerData = { ...thought.providerData, ...providerData };
    reply.think(thought, text);
  }

  function readCall({ index, id, function: part, extra_content }: CallDelta): void {
    let call = calls.get(index);
    // Gemini gives parallel calls the same index, or none, and at times no id either.
    const startsAnother = part?.name && (id ? id !== call?.id : index === undefined);
    if (!call || startsAnother) {
      call = reply.openCall(id, "");
      calls.set(index, call);
    }
    call.name ||= part?.name ?? "";
    const piece = part?.arguments ?? "";
    call.json += typeof piece === "string" ? piece : JSON.stringify(piece);
    if (extra_content) call.providerData = { extra_content };
  }

  return (delta) => {
    if (delta.reasoning_content) think(delta.reasoning_content, { field: "reasoning_content" });
    else if (delta.reasoning) think(delta.reasoning, { field: "reasoning" });
    for (const detail of delta.reasoning_details ?? []) {
      addDetail(details, detail);
      think("", { details });
    }
    for (const part of Array.isArray(delta.content)
      ? delta.content
      : [{ text: delta.content, thinking: [] }]) {
      for (const { text } of part.thinking ?? []) think(text);
      reply.text(part.text);
    }
    reply.text(delta.refusal);
    for (const call of delta.tool_calls ?? []) readCall(call);
  };
}

/** A signature covers a whole passage, so the passage's pieces are joined again. */
function addDetail(details: ReasoningDetail[], piece: ReasoningDetail): void {
  const last = details.at(-1);
  if (
    !last ||
    last.type !== piece.type ||
    last.index !== piece.index ||
    piece.type === "reasoning.encrypted"
  ) {
    details.push(piece);
    return;
  }
  if (piece.text) last.text = (last.text ?? "") + piece.text;
  if (piece.summary) last.summary = (last.summary ?? "") + piece.summary;
  if (piece.signature) last.signature = piece.signature;
}
