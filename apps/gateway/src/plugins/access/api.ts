import type { Grants } from "@openclaw/tools";
import * as z from "zod";
import { type AgentView, type Port, port } from "../../plugin.js";

export const grantSchema = z.object({
  id: z.string(),
  /** An action is something that an exposed session may do unasked, such as calling one MCP tool. */
  kind: z.enum(["folder", "program", "host", "action"]),
  target: z.string(),
  mode: z.enum(["read", "write", "use"]),
  /** Further places at which a program keeps its sign-in. */
  signIn: z.array(z.string()).optional(),
  /** Set for a folder that one session works in. */
  sessionKey: z.string().optional(),
  from: z.literal("config").optional(),
});

export type Grant = z.infer<typeof grantSchema>;

export interface Access {
  of(view: AgentView): Grants;
  list(view: AgentView): Promise<Grant[]>;
  add(view: AgentView, grant: Pick<Grant, "kind" | "target" | "mode">): Promise<void>;
}

export const GRANTS: Port<Access> = port("grants");

export const WHAT_A_PROGRAM_CAN_DO =
  "The agent can then do whatever that program can do in your name, which may include printing its own key.";
