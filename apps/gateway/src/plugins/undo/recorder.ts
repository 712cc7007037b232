import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Change, Recorder, reasonToSkip } from "@openclaw/changes";
import type { Scope } from "@openclaw/core";
import { realPath } from "@openclaw/internal/disk";
import type { AgentParts, PluginContext } from "../../plugin.js";
import { oncePer } from "../../plugin.js";

const NAMED_IN_NOTICE = 5;

const recordersOf = oncePer((_: PluginContext) => new Map<string, Recorder>());

/** One for each agent, however often the config is reloaded, since it keeps that agent's writes in order. */
export function recorderOf({ context, agent }: Pick<AgentParts, "context" | "agent">): Recorder {
  const recorders = recordersOf(context);
  const known = recorders.get(agent.id);
  if (known?.options.workspace === agent.workspace) return known;

  if (!existsSync(agent.workspace)) mkdirSync(agent.workspace, { recursive: true, mode: 0o700 });
  const state = realPath(context.paths.stateDir);
  const recorder = new Recorder({
    workspace: agent.workspace,
    records: (name) => context.storage.records(name, agent.id),
    cacheDir: join(state, "cache", "undo", agent.id),
    // For a workspace that is the home directory, or the state directory itself.
    excluded: [
      ...agent.hidden.map(realPath),
      ...["cache", "logs", "records"].map((name) => join(state, name)),
    ],
  });
  recorders.set(agent.id, recorder);
  return recorder;
}

export function nameUnrecorded(changes: readonly Change[], { notify }: Scope): void {
  const named = changes.filter(reasonToSkip).map((change) => `${change.path} (${reasonToSkip(change)})`);
  const more = named.length > NAMED_IN_NOTICE ? `, and ${named.length - NAMED_IN_NOTICE} more` : "";
  if (named.length > 0)
    notify(`Changed, but cannot be undone: ${named.slice(0, NAMED_IN_NOTICE).join(", ")}${more}.`);
}
