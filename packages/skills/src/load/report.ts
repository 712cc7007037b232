import type { Manifest, Requirements } from "../format/manifest.js";
import { type Catalog, catalogReader, type Skill } from "./catalog.js";
import type { SkillProblem } from "./scan.js";
import type { SkillSource, SkillsOptions } from "./sources.js";

/** One skill and how it fared. It holds no secret. */
export interface SkillStatus extends Omit<Manifest, "requires"> {
  source: SkillSource;
  bundled: boolean;
  /** Its SKILL.md. `filePath` is the same. */
  path: string;
  filePath: string;
  baseDir: string;
  skillKey: string;
  eligible: boolean;
  disabled: boolean;
  blockedByAllowlist: boolean;
  requirements: Requirements;
  missing: Requirements;
  /** The weaker skills of the same name that it replaces. */
  shadows: string[];
  /** What stands in its way, each with the fix. */
  advice: string[];
}

export interface SkillReport {
  workspaceDir: string;
  managedSkillsDir: string;
  /** Sorted by name. */
  skills: SkillStatus[];
  problems: SkillProblem[];
}

/** Finds every skill of one agent, with the reason for each that it cannot use. */
export async function loadSkills(options: SkillsOptions): Promise<SkillReport> {
  return reportOf(await catalogReader(options)(), options);
}

export function reportOf({ skills, problems }: Catalog, options: SkillsOptions): SkillReport {
  return {
    workspaceDir: options.workspace,
    managedSkillsDir: options.managedDir,
    skills: skills.toSorted(byName).map(statusOf),
    problems,
  };
}

/** By code unit, so that the order is the same in every locale. */
export function byName(a: Skill, b: Skill): number {
  return a.manifest.name < b.manifest.name ? -1 : 1;
}

function statusOf(skill: Skill): SkillStatus {
  const { requires, ...manifest } = skill.manifest;
  const { source, path, eligible, disabled, blockedByAllowlist, missing, shadows } = skill;
  return {
    ...manifest,
    source,
    bundled: source === "openclaw-bundled",
    path,
    filePath: path,
    baseDir: skill.folder,
    skillKey: skill.key,
    eligible,
    disabled,
    blockedByAllowlist,
    requirements: requires,
    missing,
    shadows,
    advice: adviceFor(skill),
  };
}

export function adviceFor({ manifest, missing, key, env, ...skill }: Skill): string[] {
  const entry = `skills.entries.${key}`;
  const hints = manifest.install.flatMap(({ label }) =>
    typeof label === "string" ? [` Its author suggests: ${label}.`] : [],
  );
  const lists =
    skill.source === "openclaw-bundled"
      ? "the agent's skills list and skills.allowBundled"
      : "the agent's skills list";
  const withheld = manifest.always
    ? []
    : manifest.requires.env.filter((name) => !env[name] && !missing.env.includes(name));
  return [
    skill.disabled && `It is turned off. Set ${entry}.enabled to true.`,
    skill.blockedByAllowlist && `It is not allowed for this agent. Name it in ${lists}.`,
    missing.os.length > 0 && `It runs only on ${missing.os.join(", ")}.`,
    missing.bins.length > 0 &&
      `Not on PATH: ${missing.bins.join(", ")}. Install what is missing.${hints[0] ?? ""}`,
    missing.anyBins.length > 0 && `Install one of ${missing.anyBins.join(", ")}.${hints[0] ?? ""}`,
    ...missing.env.map(
      (name) =>
        `${name} is not set. Set ${entry}.${name === manifest.primaryEnv ? "apiKey" : `env.${name}`}.`,
    ),
    ...missing.config.map((path) => `${path} is not set in the config. Set it.`),
    ...withheld.map(
      (name) =>
        `A skill in the workspace gets ${name} only from the config. Set ${entry}.env.${name} to "\${${name}}".`,
    ),
  ].filter((line) => line !== false);
}
