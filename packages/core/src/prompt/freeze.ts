import { digest } from "@openclaw/internal";
import type { Section } from "../extension.js";
import type { Prompt } from "../log/carry.js";
import type { NewEntry } from "../log/entries.js";
import type { ToolSpec } from "../model/model.js";

/** What an agent's extensions offer to one turn. */
export interface Offered {
  sections: readonly Section[];
  tools: readonly ToolSpec[];
}

export function freezePrompt({ sections, tools }: Offered): Prompt {
  const filled = sections.filter(({ text }) => text);
  return {
    system: filled.map(({ text }) => text).join("\n\n"),
    tools: specsOf(tools),
    digests: digestsOf(filled),
  };
}

/**
 * The entries that bring the model up to date. The system prompt stays as it was frozen and a changed
 * section is appended as a message, so the provider's cache stays warm.
 */
export function promptUpdates(frozen: Prompt | undefined, offered: Offered): NewEntry[] {
  if (!frozen) return [{ type: "prompt", prompt: freezePrompt(offered) }];
  const entries: NewEntry[] = [];
  // A tool cannot be described in a message, so a change to the list is worth the cache that it costs.
  const { tools } = offered;
  if (tools.length !== frozen.tools.length || !tools.every((tool, at) => isSameSpec(tool, frozen.tools[at])))
    entries.push({ type: "tools", tools: specsOf(tools) });
  const changed = offered.sections.filter(
    ({ id, text }) => digest(text) !== (frozen.digests[id] ?? digest("")),
  );
  if (changed.length > 0) {
    entries.push({
      type: "context",
      text: changed.map(describeChange).join("\n\n"),
      digests: digestsOf(changed),
    });
  }
  return entries;
}

function describeChange({ id, text }: Section): string {
  if (!text) return `The part "${id}" of your instructions no longer applies.`;
  return `The part "${id}" of your instructions now reads as follows, in place of any earlier version:\n\n${text}`;
}

function isSameSpec({ name, description, parameters }: ToolSpec, other: ToolSpec | undefined): boolean {
  if (name !== other?.name || description !== other.description) return false;
  return parameters === other.parameters || JSON.stringify(parameters) === JSON.stringify(other.parameters);
}

function specsOf(tools: readonly ToolSpec[]): ToolSpec[] {
  return tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
}

function digestsOf(sections: readonly Section[]): Record<string, string> {
  return Object.fromEntries(sections.map(({ id, text }) => [id, digest(text)]));
}
