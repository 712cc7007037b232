export { type SkillsExtension, skillsExtension } from "./agent/extension.js";
export { type SkillsConfig, skillsSchema } from "./config.js";
export type { Permissions, Requirements } from "./format/manifest.js";
export { loadSkills, type SkillReport, type SkillStatus } from "./load/report.js";
export type { SkillProblem } from "./load/scan.js";
export type { SkillSource, SkillsOptions } from "./load/sources.js";
