import { shorten } from "@openclaw/internal";
import type { HistoryEntry } from "../log/entries.js";
import { withoutOutdated } from "../log/outdated.js";
import type { SessionState } from "../log/state.js";
import {
  type Content,
  callsOf,
  type Message,
  type ReplyContent,
  type ToolResultMessage,
  textContent,
  textOf,
} from "../model/messages.js";
import type { ModelRequest } from "../model/model.js";

const PRUNED_RESULT_CHARS = 600;

/** The one place where entries become a request. It is pure, so each request extends the one before. */
export function buildRequest(state: SessionState): ModelRequest {
  const history = withoutOutdated(state.history).map((entry, index) =>
    index < state.pruned ? prune(entry) : entry,
  );
  const messages = [...recap(state), ...toMessages(history)];
  if (messages[0]?.role === "assistant") messages.unshift(fromRuntime("The conversation so far follows."));
  return { system: state.prompt?.system ?? "", tools: state.prompt?.tools ?? [], messages };
}

function prune(entry: HistoryEntry): HistoryEntry {
  if (entry.type !== "tool_result") return entry;
  return { ...entry, content: textContent(shorten(textOf(entry.content), PRUNED_RESULT_CHARS)) };
}

function recap({ summary, rules }: SessionState): Message[] {
  if (!summary) return [];
  const quoted = rules.map((rule) => `- ${rule}`).join("\n");
  const standing = quoted && `\n\nEarlier instructions in the user's own words, oldest first:\n${quoted}`;
  return [fromRuntime(`The earlier conversation was summarised:\n\n${summary}${standing}`)];
}

/** Makes any history acceptable to a strict provider, whoever wrote it and however it was interrupted. */
function toMessages(history: readonly HistoryEntry[]): Message[] {
  const messages: Message[] = [];
  const uniqueId = idMaker();
  /** The results of the latest reply, by the id that the model gave, until the real ones replace them. */
  let awaited: { givenId: string; result: ToolResultMessage }[] = [];

  for (const entry of history) {
    if (entry.type === "context") {
      if (entry.text.trim()) messages.push(fromRuntime(entry.text));
    } else if (entry.type === "user") {
      const content = stamped(withoutBlanks(entry.content), entry.from?.stamp);
      if (content.length > 0) messages.push({ role: "user", content });
    } else if (entry.type === "tool_result") {
      const slot = awaited.find(({ givenId }) => givenId === entry.toolCallId);
      const content = withoutBlanks(entry.content);
      if (!slot) continue;
      slot.result.content = content.length > 0 ? content : textContent("(no output)");
      slot.result.isError = entry.isError;
      awaited = awaited.filter((other) => other !== slot);
    } else {
      const said = sendable(entry);
      if (said.length === 0) continue;
      const content = said.map((block) =>
        block.type === "toolCall" ? { ...block, id: uniqueId(block.id) } : block,
      );
      const given = callsOf(said);
      awaited = callsOf(content).map((call, index) => ({
        givenId: given[index]?.id ?? "",
        result: {
          role: "toolResult",
          toolCallId: call.id,
          toolName: call.name,
          content: textContent("Interrupted: no result was recorded for this call."),
          isError: true,
        },
      }));
      const { api, provider, model } = entry;
      messages.push(
        { role: "assistant", content, api, provider, model },
        ...awaited.map(({ result }) => result),
      );
    }
  }
  return messages;
}

/** OpenClaw stores its own words, such as the answer to `/status`, as replies. No model was asked for them. */
export function isNotice({ provider, model }: Extract<HistoryEntry, { type: "assistant" }>): boolean {
  return provider === "openclaw" && ["gateway-injected", "delivery-mirror"].includes(model);
}

/** Leaves out notices posing as replies, the calls of a reply that broke off, and replies that say nothing. */
function sendable(reply: Extract<HistoryEntry, { type: "assistant" }>): ReplyContent {
  if (isNotice(reply)) return [];
  const brokeOff = reply.stopReason === "error" || reply.stopReason === "aborted";
  const content = withoutBlanks(reply.content).filter((block) => !brokeOff || block.type === "text");
  return content.some((block) => block.type !== "thinking") ? content : [];
}

/** Some servers give the same id to calls in different turns, and then reject the duplicates. */
function idMaker(): (id: string) => string {
  const uses = new Map<string, number>();
  return function unique(id: string): string {
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    return count === 1 ? id : unique(`${id}_${count}`);
  };
}

function withoutBlanks<Block extends Content[number] | ReplyContent[number]>(content: Block[]): Block[] {
  return content.filter((block) => block.type !== "text" || block.text.trim() !== "");
}

/** The time travels with the input, which keeps it out of the cached prefix. */
function stamped(content: Content, stamp: string | undefined): Content {
  if (!stamp) return content;
  const [first, ...rest] = content;
  if (first?.type !== "text" || first.attachment) return [...textContent(`[${stamp}]`), ...content];
  return [...textContent(`[${stamp}] ${first.text}`), ...rest];
}

function fromRuntime(text: string): Message {
  return { role: "user", content: textContent(`[Runtime note, not written by the user]\n${text}`) };
}
