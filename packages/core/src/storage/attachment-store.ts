/** The files that people sent. An id is the SHA-256 of the content, in hex. Agents share nothing. */
export interface AttachmentStore {
  /** Durable once resolved. Storing the same again only renews its time. */
  put(agentId: string, id: string, bytes: Uint8Array): Promise<void>;
  get(agentId: string, id: string): Promise<Uint8Array | undefined>;
  list(agentId: string): Promise<{ id: string; bytes: number; storedAt: number }[]>;
  remove(agentId: string, id: string): Promise<void>;
}
