import { sep } from "node:path";
import { shorten } from "@openclaw/internal";
import { DEFAULTS } from "../config.js";
import type { Skill } from "../load/catalog.js";
import { byName } from "../load/report.js";
import type { SkillsOptions } from "../load/sources.js";

export const SEARCH_TOOL = "skill_search";

const PREAMBLE =
  "## Skills\nWhen one skill clearly fits the task, `read` its file first and follow it. {baseDir} and relative paths in it mean its folder.";
const MAX_DESCRIPTION = 2000;

export interface Listing {
  text: string;
  /** True when some skills can only be found by searching. */
  partial: boolean;
}

/** The prompt's list of skills. Past the budget it keeps the agent's own and the bundled ones, and points to search. */
export function listingOf(skills: readonly Skill[], { home, config }: SkillsOptions): Listing {
  const {
    maxSkillsInPrompt = DEFAULTS.maxSkillsInPrompt,
    maxSkillsPromptChars = DEFAULTS.maxSkillsPromptChars,
  } = config?.limits ?? {};
  if (skills.length === 0) return { text: "", partial: false };
  const whole =
    skills.length <= maxSkillsInPrompt && `${PREAMBLE}\n${describeSkills(skills.toSorted(byName), home)}`;
  if (whole && whole.length <= maxSkillsPromptChars) return { text: whole, partial: false };

  let room = maxSkillsPromptChars / 4;
  const kept = ["openclaw-bundled", "openclaw-workspace"]
    .flatMap((source) => skills.filter((skill) => skill.source === source))
    .slice(0, maxSkillsInPrompt)
    .filter((skill) => {
      room -= entryOf(skill, home).length;
      return room >= 0;
    });
  // No count: the text would change, and be sent again, with every install.
  const more = `Many more are installed. Before a specialised task, look for one with \`${SEARCH_TOOL}\`.`;
  return { text: `${PREAMBLE}\n${describeSkills(kept.sort(byName), home)}\n${more}`, partial: true };
}

export function describeSkills(skills: readonly Skill[], home: string): string {
  return ["<available_skills>", ...skills.map((skill) => entryOf(skill, home)), "</available_skills>"].join(
    "\n",
  );
}

function entryOf({ manifest, path }: Skill, home: string): string {
  const location = path.startsWith(home + sep) ? `~${path.slice(home.length)}` : path;
  const description = shorten(manifest.description, MAX_DESCRIPTION);
  return `<skill><name>${escapeXml(manifest.name)}</name><description>${escapeXml(description)}</description><location>${escapeXml(location)}</location></skill>`;
}

export function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
