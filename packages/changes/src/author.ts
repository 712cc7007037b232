import * as z from "zod";

export const authorSchema = z.object({
  /**
   * `summary` saved facts before a compaction, `editor` is a person saving through a front end, and `crash` is
   * whatever happened between the start of a command and the next look, when its process died.
   */
  kind: z.enum(["turn", "summary", "editor", "undo", "restore", "apply", "crash"]),
  /** The input, or a few words on what was done. */
  text: z.string(),
  sessionId: z.string().optional(),
  sessionKey: z.string().optional(),
  /** For an undo, the set that it took back. */
  of: z.string().optional(),
  undone: z.boolean().optional(),
  /** Set when the undo had to leave some of it. */
  partly: z.boolean().optional(),
});

export type About = z.infer<typeof authorSchema>;

/** Who is changing things. Changes under one `id` form one set. */
export interface Author extends About {
  id: string;
}

export function newId(): string {
  return crypto.randomUUID().slice(0, 8);
}
