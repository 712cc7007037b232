import { callsOf } from "../model/messages.js";
import type { ModelRequest } from "../model/model.js";

/** What a strict provider would reject in a request. Empty when it keeps the promises of `ModelRequest`. */
export function requestProblems({ messages }: ModelRequest): string[] {
  const problems: string[] = [];
  const seenIds = new Set<string>();
  let awaited: string[] = [];
  if (messages[0]?.role !== "user") problems.push("does not start with a user message");
  if (messages.at(-1)?.role === "assistant") problems.push("ends with an assistant message");
  for (const [index, message] of messages.entries()) {
    const isBlank = message.content.some((block) => block.type === "text" && !block.text.trim());
    if (message.content.length === 0 || isBlank) problems.push(`message ${index} is empty`);
    if (message.role === "toolResult") {
      if (awaited.shift() !== message.toolCallId) problems.push(`result ${index} does not follow its call`);
      continue;
    }
    if (awaited.length > 0) problems.push(`calls before message ${index} have no result`);
    awaited = message.role === "assistant" ? callsOf(message.content).map(({ id }) => id) : [];
    for (const id of awaited) {
      if (seenIds.has(id)) problems.push(`call id ${id} is used twice`);
      seenIds.add(id);
    }
  }
  if (awaited.length > 0) problems.push("the last calls have no result");
  return problems;
}
