import { type Workspace, type WorkspaceFiles, workspace } from "@openclaw/core";
import { type DiskWorkspace, diskWorkspace, expandPath } from "@openclaw/fs-storage";
import { recordChange } from "../changes/recording.js";
import type { Host } from "../host.js";
import type { AgentSettings } from "./roster.js";

/** The record that a migration leaves when OpenClaw's database says that the first run is over. */
export const SET_UP_ELSEWHERE = "set-up-elsewhere";

export function filesOf({ paths }: Host, agent: AgentSettings): DiskWorkspace {
  const targets = (agent.allowSymlinkTargets ?? []).map((path) =>
    expandPath(path, paths.home, paths.stateDir),
  );
  return diskWorkspace(agent.workspace, targets, agent.hidden);
}

/** The workspace as the agent writes to it: what it appends can be undone. */
export function recordedFilesOf(host: Host, agent: AgentSettings): WorkspaceFiles {
  const files = filesOf(host, agent);
  return {
    ...files,
    append: async (name, text, by) =>
      recordChange({ host, agent }, files.pathOf(name), by, () => files.append(name, text)),
  };
}

export function workspaceOf(host: Host, agent: AgentSettings): Workspace {
  const files = recordedFilesOf(host, agent);
  const records = host.storage.records("workspace", agent.id);
  return workspace({
    files,
    records,
    maxChars: agent.bootstrapMaxChars,
    totalMaxChars: agent.bootstrapTotalMaxChars,
    async setUpElsewhere() {
      if (await records.get(SET_UP_ELSEWHERE)) return true;
      const state = await files.read(".openclaw/workspace-state.json");
      return (
        state !== undefined && "text" in state && /"(setup|onboarding)CompletedAt"\s*:\s*"/.test(state.text)
      );
    },
  });
}
