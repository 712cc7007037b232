import { OpenClawError, type Records } from "@openclaw/core";
import * as z from "zod";

export const entrySchema = z.object({ pattern: z.string(), argPattern: z.string().optional() });

/**
 * `pattern` is a program's name, a glob over its path, or `=` and one whole command line.
 * `argPattern` is a regular expression over its arguments, joined by spaces.
 */
export type AllowlistEntry = z.infer<typeof entrySchema>;

/** The commands that one agent may run unasked. The id `*` holds those of every agent. */
export interface Allowlist {
  entries(): Promise<AllowlistEntry[]>;
  add(entries: readonly AllowlistEntry[]): Promise<void>;
  /** False when there was no such pattern. */
  remove(pattern: string): Promise<boolean>;
}

export function execAllowlist(records: Records, agentId: string): Allowlist {
  const key = `exec-allowlist:${agentId}`;
  const parse = (value: unknown): AllowlistEntry[] => z.array(entrySchema).parse(value ?? []);
  return {
    entries: async () => parse(await records.get(key)),
    async add(entries) {
      if (entries.some(({ pattern }) => pattern.trim() === "")) {
        throw new OpenClawError("invalid_pattern", "The pattern is empty. Give a program's name or path.");
      }
      await records.update(key, (value) => {
        const all = [...parse(value), ...entries];
        return [...new Map(all.map((entry) => [`${entry.pattern}\0${entry.argPattern}`, entry])).values()];
      });
    },
    async remove(pattern) {
      let found = false;
      await records.update(key, (value) => {
        const entries = parse(value);
        found = entries.some((entry) => entry.pattern === pattern);
        return entries.filter((entry) => entry.pattern !== pattern);
      });
      return found;
    },
  };
}
