import type { SkillsExtension } from "@openclaw/skills";
import { type AgentView, type Port, port } from "../../plugin.js";

/** The folders and variables that an agent's skills give to its tools. */
export const SKILL_ACCESS: Port<(view: AgentView) => SkillsExtension["access"]> = port("skill access");

/** Folders of skills that come with a plugin. They rank with `skills.load.extraDirs`. */
export const SKILL_FOLDERS: Port<readonly string[]> = port("skill folders");
