import type { CallContext, Deed, Scope } from "@openclaw/core";

/** Limits what a model can do once it has read a stranger's text. With this, commands get a proxy for a network. */
export interface Containment {
  isExposed(scope: Scope): boolean;
  /** Asks the owner if need be, and throws unless the deed may go ahead. */
  allow(deed: Deed, context: CallContext, signal?: AbortSignal): Promise<void>;
  /** The files and folders that instruct later sessions, whether or not they exist. */
  instructions(scope: Scope): Promise<string[]>;
}
