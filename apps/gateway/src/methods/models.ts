import { modelRef } from "@openclaw/core";
import { type ConfigChange, type KeyPath, valueAt } from "@openclaw/fs-storage";
import * as z from "zod";
import { entryChange } from "../agents/entries.js";
import { modelsOf } from "../agents/models.js";
import type { LoadedConfig } from "../config/check.js";
import { agentParam, method } from "./method.js";

export const methods = {
  "models.list": method("read", agentParam, async ({ agentId }, host) => {
    const { loaded, agent } = await host.agents.parts(agentId);
    const { catalog, primary, fallbacks } = modelsOf(host, loaded, agent);
    return { primary, fallbacks, models: catalog.list() };
  }),

  /** Chooses the model of one agent, or the default for all. Fallbacks stay as they are. */
  "models.set": method("admin", { ...agentParam, model: z.string() }, async ({ agentId, model }, host) => {
    const parts = await host.agents.parts(agentId);
    const primary = modelRef(modelsOf(host, parts.loaded, parts.agent).resolve(model));
    await host.agents.edit((current) => {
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
