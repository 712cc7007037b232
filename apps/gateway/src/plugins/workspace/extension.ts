import { type Workspace, workspace } from "@openclaw/core";
import { recordedFiles } from "../undo/api.js";
import { SET_UP_ELSEWHERE } from "./api.js";
import type { Parts } from "./config.js";

export function workspaceOf(parts: Parts): Workspace {
  const { context, agent } = parts;
  const files = recordedFiles(parts);
  const records = context.storage.records("workspace", agent.id);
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
