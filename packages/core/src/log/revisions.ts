import { recordOf } from "@openclaw/internal";
import { isPicture } from "../attachments/reference.js";
import { type Content, type ReplyContent, textContent } from "../model/messages.js";
import type { Entry, HistoryEntry } from "./entries.js";

// What later entries change about the history that a model sees. The stored lines stay as they are.

// Without a note, the model reads the old order together with the next message, and carries out both.
const VOID =
  "Apart from what any tool results show, it was not carried out. " +
  "Do not act on it unless the user asks for it again or tells you to go on.";
const STOPPED = `The last request was stopped before it was finished. ${VOID}`;
const FAILED = `The last request failed before it was finished. ${VOID}`;

/** Such a note has no line of its own, and means nothing apart from the turn that it follows. */
export function isEndNote(entry: HistoryEntry | undefined): boolean {
  return entry?.type === "context" && (entry.text === STOPPED || entry.text === FAILED);
}

/** The history once a turn has ended. */
export function afterTurn(
  history: HistoryEntry[],
  ended: Extract<Entry, { type: "turn_ended" }>,
): HistoryEntry[] {
  const { id, parentId, time, status, error, turnId } = ended;
  if (status === "ok") return history;
  const kept = error?.code === "model_invalid_request" ? withoutImages(history, turnId) : history;
  const text = status === "aborted" ? STOPPED : FAILED;
  return [...kept, { type: "context", text, id, parentId, time }];
}

/** Claude's signature covers all that came before the reasoning, and is rejected once any of that has changed. */
export function withoutSignedReasoning(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.map((entry) =>
    entry.type === "assistant"
      ? { ...entry, content: entry.content.filter((block) => !isSigned(block)) }
      : entry,
  );
}

function isSigned(block: ReplyContent[number]): boolean {
  if (block.type !== "thinking") return false;
  // Through a gateway, the signature is among the details.
  const details = [block.providerData?.details].flat();
  return Boolean(block.thinkingSignature) || details.some((detail) => recordOf(detail).signature);
}

/** An image that a provider rejects would otherwise fail every later request too. */
function withoutImages(history: readonly HistoryEntry[], turnId: string): HistoryEntry[] {
  const start = history.findIndex((entry) => entry.type === "user" && entry.from?.turnId === turnId);
  return history.map((entry, index) => {
    if (index < start || (entry.type !== "user" && entry.type !== "tool_result")) return entry;
    return { ...entry, content: entry.content.flatMap(withoutImage) };
  });
}

function withoutImage(block: Content[number]): Content {
  const gap = textContent("[An image was left out because the request with it was rejected.]");
  if (block.type === "image") return gap;
  if (!block.attachment?.shown.some(isPicture)) return [block];
  const shown = block.attachment.shown.filter((part) => !isPicture(part));
  return [{ ...block, attachment: { ...block.attachment, shown } }, ...gap];
}
