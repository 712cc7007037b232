export type { Manifest } from "./manifest.js";
export { restoreBackup, verifyBackup } from "./read.js";
export type { Treatment } from "./snapshot.js";
export { type BackupOptions, writeBackup } from "./write.js";
