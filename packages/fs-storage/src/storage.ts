import { join } from "node:path";
import type { Storage } from "@openclaw/core";
import { fileAttachments } from "./attachments.js";
import { fileLedger } from "./ledger.js";
import { agentHome } from "./paths.js";
import { fileRecords } from "./records.js";
import { fileSessions } from "./sessions/store.js";

/** Sessions, usage and records in a state directory. Nothing is created until something is written. */
export function fileStorage(stateDir: string): Storage {
  return {
    sessions: fileSessions(stateDir),
    ledger: fileLedger(stateDir),
    attachments: fileAttachments(stateDir),
    records: (name, agentId) =>
      fileRecords(join(agentId ? agentHome(stateDir, agentId) : stateDir, "records", name)),
  };
}
