import { type Workspace, workspace } from "@openclaw/core";
import { type DiskWorkspace, diskWorkspace, expandPath } from "@openclaw/fs-storage";
import type { Host } from "../host.js";
import type { AgentSettings } from "./roster.js";

export function filesOf({ paths }: Host, agent: AgentSettings): DiskWorkspace {
  const targets = (agent.allowSymlinkTargets ?? []).map((path) =>
    expandPath(path, paths.home, paths.stateDir),
  );
  return diskWorkspace(agent.workspace, targets);
}

export function workspaceOf(host: Host, agent: AgentSettings): Workspace {
  const files = filesOf(host, agent);
  return workspace({
    files,
    records: host.storage.records("workspace", agent.id),
    maxChars: agent.bootstrapMaxChars,
    totalMaxChars: agent.bootstrapTotalMaxChars,
    async setUpElsewhere() {
      const state = await files.read(".openclaw/workspace-state.json");
      return (
        state !== undefined && "text" in state && /"(setup|onboarding)CompletedAt"\s*:\s*"/.test(state.text)
      );
    },
  });
}
