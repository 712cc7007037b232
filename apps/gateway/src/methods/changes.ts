import { fileHistory, listChanges, restoreFile, showChanges } from "@openclaw/changes";
import * as z from "zod";
import { recorderOf } from "../changes/recorder.js";
import { tell, undoTurn } from "../changes/take-back.js";
import { agentParam, method, targetParams } from "./method.js";

export const methods = {
  /** What has changed in the workspace, newest first. */
  "changes.list": method("read", agentParam, async ({ agentId }, host) => ({
    sets: await listChanges(recorderOf(await host.agents.parts(agentId))),
  })),

  "changes.get": method("read", { ...agentParam, id: z.string() }, async ({ agentId, id }, host) =>
    showChanges(recorderOf(await host.agents.parts(agentId)), id),
  ),

  "changes.undo": method(
    "write",
    { ...targetParams, id: z.string().optional(), redo: z.boolean().optional() },
    async (params, host) => {
      const target = await host.agents.target(params);
      return undoTurn(await host.agents.parts(target.agentId), { ...params, ...target });
    },
  ),

  "changes.history": method("read", { ...agentParam, path: z.string() }, async ({ agentId, path }, host) =>
    fileHistory(recorderOf(await host.agents.parts(agentId)), path),
  ),

  "changes.restore": method(
    "admin",
    { ...agentParam, path: z.string(), version: z.string() },
    async ({ agentId, path, version }, host) => {
      const parts = await host.agents.parts(agentId);
      const restored = await restoreFile(recorderOf(parts), path, version);
      if (restored.id)
        await tell(
          parts,
          { sessionKey: `agent:${parts.agent.id}:main` },
          `The user restored an earlier version of ${restored.path}.`,
        );
      return restored;
    },
  ),
};
