import { fileHistory, listChanges, restoreFile, showChanges } from "@openclaw/changes";
import * as z from "zod";
import { agentParam, method, targetParams } from "../../plugin.js";
import { recorderOf } from "./recorder.js";
import { tell, undoTurn } from "./take-back.js";

export const methods = {
  /** What has changed in the workspace, newest first. */
  "changes.list": method("read", agentParam, async ({ agentId }, context) => ({
    sets: await listChanges(recorderOf(await context.agent(agentId))),
  })),

  "changes.get": method("read", { ...agentParam, id: z.string() }, async ({ agentId, id }, context) =>
    showChanges(recorderOf(await context.agent(agentId)), id),
  ),

  "changes.undo": method(
    "write",
    { ...targetParams, id: z.string().optional(), redo: z.boolean().optional() },
    async (params, context) => {
      const target = await context.agents.target(params);
      return undoTurn(await context.agent(target.agentId), { ...params, ...target });
    },
  ),

  "changes.history": method("read", { ...agentParam, path: z.string() }, async ({ agentId, path }, context) =>
    fileHistory(recorderOf(await context.agent(agentId)), path),
  ),

  "changes.restore": method(
    "admin",
    { ...agentParam, path: z.string(), version: z.string() },
    async ({ agentId, path, version }, context) => {
      const parts = await context.agent(agentId);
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
