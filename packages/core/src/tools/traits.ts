import { isPrivate, type Origin } from "../origin.js";

/** What a tool can change: nothing, only the agent's workspace, or anything else. */
export type Effects = "none" | "workspace" | "outside";

/** Who may use a tool: the owner where nobody else reads along, the owner anywhere, or guests too. */
export type Access = "private" | "owner" | "anyone";

/** What a tool says about itself. Code that treats tools differently goes by these, and never by their names. */
export interface Traits {
  effects: Effects;
  /** Without it, the agent's `defaultAccess` holds. */
  access?: Access | undefined;
  /**
   * How it has its effects: it writes the files that it is told to, runs commands, starts or instructs later turns,
   * or only talks to other hosts. One that does not say may be running commands.
   */
  acts?: "files" | "commands" | "turns" | "network" | undefined;
  /** Further names under which a config can allow or deny it. */
  groups?: readonly string[] | undefined;
}

export function traitsOf({ effects, access, acts, groups }: Traits): Traits {
  return { effects, ...(access && { access }), ...(acts && { acts }), ...(groups && { groups }) };
}

export function admits(access: Access, origin: Origin): boolean {
  return access === "anyone" || (access === "owner" ? origin.sender === "owner" : isPrivate(origin));
}
