export const MAX_SKILL_BYTES = 256_000;

export interface Requirements {
  bins: string[];
  anyBins: string[];
  env: string[];
  config: string[];
  os: string[];
}

/** What a skill says it needs. Once it is in use, anything else is asked about. */
export interface Permissions {
  /** Programs, each with any leading arguments, such as `git status`. */
  commands: string[];
  /** Files, folders or globs, relative to the workspace. */
  paths: string[];
  env: string[];
  /** Tools other than the file tools and `exec`. */
  tools: string[];
}

/** What the front matter of a SKILL.md says. */
export interface Manifest {
  name: string;
  description: string;
  homepage?: string;
  emoji?: string;
  /** Its key under `skills.entries`, when that is not its name. */
  skillKey?: string;
  /** The variable that receives the entry's `apiKey`. */
  primaryEnv?: string;
  always: boolean;
  requires: Requirements;
  /** Hints on how to get its programs. They are shown and never run. */
  install: Record<string, unknown>[];
  userInvocable: boolean;
  modelInvocable: boolean;
  /** The tool that its slash command calls in place of the model. */
  commandTool?: string;
  permissions?: Permissions;
}

/** A fault in a SKILL.md. Without a manifest beside it, it is why the skill does not load. */
export interface Flaw {
  line: number;
  message: string;
  /** True when part of the header had to be guessed or dropped, so that its user should know too. */
  serious: boolean;
}

export interface Parsed {
  manifest?: Manifest;
  flaws: Flaw[];
}
