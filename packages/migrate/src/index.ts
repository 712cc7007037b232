export type { FoundJob } from "./jobs.js";
export { type MigrateOptions, type Migration, migrate } from "./migrate.js";
export {
  type Archive,
  archivesIn,
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  linesOf,
} from "./sessions/transcript-files.js";
export type { Skipped } from "./source.js";
