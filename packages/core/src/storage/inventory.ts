import type { SessionRef } from "./session-store.js";

export interface StoredRecord {
  /** The collection, as `Storage.records` names it. */
  name: string;
  agentId: string | undefined;
  key: string;
  value: unknown;
}

/** What it takes, besides a `Storage`, to copy all of one without knowing what is in it. */
export interface Inventory {
  /** Every agent that has sessions or usage, whether or not the config names it. */
  agents(): Promise<string[]>;
  /** Every key, including those whose session has no lines yet. */
  keys(agentId: string): Promise<{ key: string; sessionId: string }[]>;
  /** Every record of every collection, a few at a time: one value may take megabytes. */
  records(): AsyncIterable<StoredRecord>;
  /** Sets the time that `SessionStore.list` gives. */
  setUpdatedAt(session: SessionRef, time: number): Promise<void>;
}
