export type { FoundJob } from "./jobs.js";
export { type MigrateOptions, type Migration, migrate } from "./migrate.js";
export { type Archive, archivesIn, linesOf } from "./sessions/transcript-files.js";
export type { Skipped } from "./source.js";
