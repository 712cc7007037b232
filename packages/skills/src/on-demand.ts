// A turn needs none of this, so each function loads its own code when it is first called.
import type { Audit } from "./audit/audit.js";
import type { Lint } from "./authoring/lint.js";
import type { Installer, InstallerOptions } from "./install/installer.js";

/** Looks through a skill's folder for what a careful reviewer would stop at. It is a heuristic, and runs nothing. */
export async function auditSkill(folder: string): Promise<Audit> {
  return (await import("./audit/audit.js")).auditFolder(folder);
}

/** Checks a skill's folder for its author. */
export async function lintSkill(folder: string): Promise<Lint> {
  return (await import("./authoring/lint.js")).lintFolder(folder);
}

/** Starts a skill in `skillsDir`, and gives the path of its SKILL.md. It overwrites nothing. */
export async function createSkill(skillsDir: string, name: string, description?: string): Promise<string> {
  return (await import("./authoring/create.js")).writeNewSkill(skillsDir, name, description);
}

/** Installs, updates and removes the skills of one folder. */
export async function openInstaller(options: InstallerOptions): Promise<Installer> {
  return (await import("./install/installer.js")).createInstaller(options);
}
