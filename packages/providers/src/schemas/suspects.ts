import type { ToolSpec } from "@openclaw/core";

/** The tool that a complaint points at, by its name or by its place among those sent. */
export function accusedTool(complaint: string, sent: readonly ToolSpec[]): ToolSpec | undefined {
  const name = /\b(?:function|tool):? \\?['"`]([\w-]+)/i.exec(complaint)?.[1];
  const place =
    /function_?declarations[.[](\d+)/i.exec(complaint)?.[1] ?? /\btools\W{1,3}(\d+)\b/.exec(complaint)?.[1];
  return sent.find((tool) => tool.name === name) ?? sent[Number(place)];
}

/**
 * Which tools to try leaving out when the server does not say: each alone, and then ever more of them together.
 * A rejected request is free and the first one to pass is the real one, so the search is never billed.
 */
export function* trials(complaint: string, sent: readonly ToolSpec[]): Generator<ToolSpec[]> {
  const suspects = likeliestFirst(complaint, sent);
  for (const tool of suspects) yield [tool];
  for (let count = 2; count <= suspects.length; count++) yield suspects.slice(0, count);
}

/** Servers quote what they stumbled on, and a word that few tools have says most. Ties go against those added last. */
function likeliestFirst(complaint: string, tools: readonly ToolSpec[]): ToolSpec[] {
  const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{L}\d_$]+/gu));
  const withoutProse = (key: string, value: unknown): unknown => (key === "description" ? undefined : value);
  const scored = tools.map((tool) => ({
    tool,
    words: wordsOf(JSON.stringify(tool, withoutProse)),
    score: 0,
  }));
  for (const word of wordsOf(complaint)) {
    const holders = scored.filter(({ words }) => words.has(word));
    for (const holder of holders) holder.score += 1 / holders.length;
  }
  return scored
    .reverse()
    .sort((a, b) => b.score - a.score)
    .map(({ tool }) => tool);
}
