import type { Recorder, Undone } from "@openclaw/changes";
import type { CallContext, Scope, Target, WorkspaceFiles } from "@openclaw/core";
import { type AgentParts, type AgentView, type Port, port } from "../../plugin.js";

export interface Undo {
  /** Records one write to a real path. */
  record(view: AgentView, path: string, by: Scope | CallContext, change: () => Promise<void>): Promise<void>;
  recorder(view: AgentView): Promise<Recorder>;
  /** Takes back one set of changes, as `openclaw undo <id>` does. */
  takeBack(view: AgentView, id: string): Promise<Undone & { text: string }>;
  /** Tells the model in a session of a change, unless that session is gone or never was. */
  tell(view: AgentView, target: Target, text: string): Promise<void>;
}

export const UNDO: Port<Undo> = port("undo");

/** Is told of what a session has changed, by real paths, and of the set under which that is recorded. */
export const ON_CHANGE: Port<
  (view: AgentView, paths: readonly string[], by: Scope, setId: string) => Promise<void>
> = port("on change");

/** The name of the extension that records what commands change. */
export const RECORDING = "changes";

export const FILES_NAMED = 20;

/** Makes a change to a real path, which can be undone if anything records it. For a plugin that uses `UNDO`. */
export function recorded(
  parts: AgentParts,
  path: string,
  by: Scope | CallContext,
  change: () => Promise<void>,
): Promise<void> {
  return parts.context.find(UNDO)?.record(parts, path, by, change) ?? change();
}

/** The workspace as the agent writes to it: what it appends can be undone. */
export function recordedFiles(parts: AgentParts): WorkspaceFiles {
  const { files } = parts;
  return {
    ...files,
    append: async (name, text, by) => recorded(parts, files.pathOf(name), by, () => files.append(name, text)),
  };
}

export function listOf(paths: readonly string[]): string {
  return (
    paths.slice(0, FILES_NAMED).join(", ") +
    (paths.length > FILES_NAMED ? ` and ${paths.length - FILES_NAMED} more` : "")
  );
}
