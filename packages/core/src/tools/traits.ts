import { isPrivate, type Origin } from "../origin.js";
import type { Awaitable } from "../scope.js";
import type { CallContext } from "./tool.js";

/** What a tool can change: nothing, only the agent's workspace, or anything else. */
export type Effects = "none" | "workspace" | "outside";

/** Who may use a tool: the owner where nobody else reads along, the owner anywhere, or guests too. */
export type Access = "private" | "owner" | "anyone";

/** Something that a call would do, and that could harm the owner if a stranger had thought of it. */
export type Deed =
  | { kind: "fetch"; url: string }
  /** `to` names the receiver in a way that stays the same, since the owner can allow it for good. */
  | { kind: "send"; to: string; what: string }
  /** Opens a connection, over which anything may go. `isLocal` is for this machine and its private networks. */
  | { kind: "connect"; host: string; port: number; what: string; isLocal?: boolean }
  /** `path` is a real path. With no `content`, the file is removed. */
  | { kind: "write"; path: string; content?: Uint8Array | undefined }
  /** Changes what later sessions are told to do. */
  | { kind: "instruct"; what: string };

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
  /** Whether its results hold text from outside. A tool with outside effects that does not say how it acts is taken to. */
  exposes?: boolean | undefined;
  /** For a tool that has effects: whether this call has none, so that a rehearsal can let it run. */
  onlyReads?(args: unknown): boolean;
  /** What a call would do, without doing it. Without this, a tool with outside effects may send its arguments anywhere. */
  foresee?(args: unknown, context: CallContext): Awaitable<readonly Deed[]>;
}

export function traitsOf({ effects, access, acts, groups, exposes, foresee, onlyReads }: Traits): Traits {
  return {
    effects,
    ...(access && { access }),
    ...(acts && { acts }),
    ...(groups && { groups }),
    ...(exposes !== undefined && { exposes }),
    ...(onlyReads && { onlyReads }),
    ...(foresee && { foresee }),
  };
}

export function admits(access: Access, origin: Origin): boolean {
  return access === "anyone" || (access === "owner" ? origin.sender === "owner" : isPrivate(origin));
}
