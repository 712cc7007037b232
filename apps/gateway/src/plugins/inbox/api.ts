import * as z from "zod";
import { type Port, port } from "../../plugin.js";

export const noticeSchema = z.object({
  /** A notice with an id that is known already is not kept twice. */
  id: z.string(),
  time: z.number(),
  kind: z.enum(["report", "failure"]),
  /** What it is from, such as a job's name. */
  title: z.string(),
  text: z.string(),
  /** The session whose transcript also has this text. */
  sessionKey: z.string().optional(),
  read: z.boolean(),
});

export type Notice = z.infer<typeof noticeSchema>;

export interface Notices {
  post(agentId: string, notice: Omit<Notice, "time" | "read">): Promise<void>;
}

export const NOTICES: Port<Notices> = port("notices");
