/** Small JSON documents by key, for what outlives a session: allowlists, quirks, jobs. */
export interface Records {
  get(key: string): Promise<unknown>;
  /**
   * Replaces a value with what `change` makes of it, atomically across processes and durably.
   * Undefined stands for no value, both ways. `change` may run more than once.
   */
  update(key: string, change: (current: unknown) => unknown): Promise<void>;
  list(): Promise<{ key: string; value: unknown }[]>;
}
