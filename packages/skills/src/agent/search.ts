import { defineTool, type Tool } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import * as z from "zod";
import type { Skill } from "../load/catalog.js";
import { describeSkills, SEARCH_TOOL } from "./listing.js";

const RESULTS = 8;

export function searchTool(skills: readonly Skill[], home: string): Tool {
  return defineTool({
    name: SEARCH_TOOL,
    description: "Find installed skills by keywords. Most are described in English.",
    input: z.object({ query: z.string() }),
    effects: "none",
    access: "owner",
    run({ query }) {
      const found = rank(skills, query).slice(0, RESULTS);
      return found.length > 0
        ? describeSkills(found, home)
        : "No skill matches. Try other words, or go on without one.";
    },
  });
}

/** Rare terms count for more than common ones, and a match in the name for more than one in the description. */
function rank(skills: readonly Skill[], query: string): Skill[] {
  const rows = skills.map((skill) => ({
    skill,
    name: foldName(skill.manifest.name),
    text: foldName(skill.manifest.description),
    score: 0,
  }));
  for (const term of new Set(termsOf(query))) {
    const hits = rows.filter(({ name, text }) => name.includes(term) || text.includes(term));
    for (const row of hits)
      row.score += Math.log(1 + rows.length / hits.length) * (row.name.includes(term) ? 2 : 1);
  }
  for (const row of rows) if (row.name === foldName(query.trim())) row.score = Number.MAX_VALUE;
  return rows
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ skill }) => skill);
}

/** Korean words carry particles and Chinese has no spaces, so both are matched by pairs of characters. */
function termsOf(query: string): string[] {
  return (
    foldName(query).match(/[\p{sc=Hangul}\p{sc=Han}]+|[^\p{sc=Hangul}\p{sc=Han}\p{P}\p{S}\s]+/gu) ?? []
  ).flatMap((word) => {
    if (!/[\p{sc=Hangul}\p{sc=Han}]/u.test(word)) return word.replace(/(?<=\w{4})(ing|ed|e?s)$/, "");
    return word.length < 3
      ? word
      : Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
  });
}
