import type { UsageLedger } from "../usage/ledger.js";
import type { AttachmentStore } from "./attachment-store.js";
import type { Records } from "./records.js";
import type { SessionStore } from "./session-store.js";

/** Everything that a gateway stores, besides workspaces and the config. */
export interface Storage {
  sessions: SessionStore;
  ledger: UsageLedger;
  /** Without it, nothing can be attached to a message. */
  attachments?: AttachmentStore | undefined;
  /** A collection by its name, of lower-case letters and hyphens: one agent's, or else the gateway's. */
  records(name: string, agentId?: string): Records;
}
