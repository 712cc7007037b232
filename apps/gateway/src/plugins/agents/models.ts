import { modelRef } from "@openclaw/core";
import { type ConfigChange, type KeyPath, valueAt } from "@openclaw/fs-storage";
import * as z from "zod";
import type { LoadedConfig } from "../../plugin.js";
import { agentParam, entryChange, method } from "../../plugin.js";

export const methods = {
  "models.list": method("read", agentParam, async ({ agentId }, context) => {
    const { loaded, agent } = await context.agent(agentId);
    const { catalog, primary, fallbacks } = context.agents.models(loaded, agent);
    return { primary, fallbacks, models: catalog.list() };
  }),

  /** Chooses the model of one agent, or the default for all. Fallbacks stay as they are. */
  "models.set": method("admin", { ...agentParam, model: z.string() }, async ({ agentId, model }, context) => {
    const parts = await context.agent(agentId);
    const primary = modelRef(context.agents.models(parts.loaded, parts.agent).resolve(model));
    await context.agents.edit((current) => {
      const { changes, path } = agentId
        ? entryChange(current, parts.agent.id)
        : { changes: [], path: ["agents", "defaults"] };
      return [...changes, primaryChange(current.loaded, path, primary)];
    });
    return { ok: true, primary };
  }),
};

export function primaryChange({ written }: LoadedConfig, agentPath: KeyPath, value: string): ConfigChange {
  const path = [...agentPath, "model"];
  return { path: typeof valueAt(written, path) === "string" ? path : [...path, "primary"], value };
}
