import type { Origin } from "../origin.js";
import type { Scope } from "../scope.js";
import type { CallContext } from "../tools/tool.js";

/** A file's text, with no BOM and with LF line ends, or the reason it cannot be used. */
export type WorkspaceFile = { path: string; text: string } | { path: string; problem: string };

/** An agent's workspace, as far as the prompt needs it. Names are relative and use `/`. */
export interface WorkspaceFiles {
  readonly root: string;
  /** Undefined when there is no such file. With `reader`, a link does not show them what they may not see. */
  read(name: string, reader?: Origin): Promise<WorkspaceFile | undefined>;
  /** Adds to the end of a file, on a line of its own, creating it if need be. `by` says on whose behalf. */
  append(name: string, text: string, by: Scope | CallContext): Promise<void>;
}
