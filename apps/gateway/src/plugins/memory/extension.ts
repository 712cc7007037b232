import { join } from "node:path";
import { metered } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { type EmbeddingMeter, type Memory, memory } from "@openclaw/memory";
import { createCatalog } from "@openclaw/providers";
import { READ_MEDIA } from "../media/api.js";
import { recordedFiles } from "../undo/api.js";
import type { Context, Parts } from "./config.js";

export function memoryOf(parts: Parts): Memory {
  const { context, settings, agent } = parts;
  const config = { ...settings.memory?.search, ...agent.memorySearch };
  const read = context.find(READ_MEDIA)?.(parts);
  return memory({
    agentId: agent.id,
    files: recordedFiles(parts),
    cache: context.storage.records("embeddings", agent.id),
    indexDir: join(agentHome(context.paths.stateDir, agent.id), "cache", "memory"),
    timeZone: agent.userTimezone,
    config,
    documents: read && { read, pathOf: parts.files.pathOf },
    meter: meterOf(context, agent.id, config.cost?.input),
  });
}

function meterOf(context: Context, agentId: string, input: number | undefined): EmbeddingMeter {
  return async ({ baseUrl, model: id }, request) => {
    // The index outlives an edit of the budget, so the settings are read again.
    const { budget, userTimezone: timeZone = "local" } = (await context.agent(agentId)).agent;
    // The catalog is asked only for the price.
    const providers = { embeddings: { baseUrl, models: [{ id, cost: { input, output: 0 } }] } };
    const catalog = createCatalog({
      env: {},
      quirks: context.storage.records("quirks"),
      models: { providers },
    });
    const model = catalog.resolve(`embeddings/${id}`);
    const { ledger } = context.storage;
    return metered(
      { ledger, agentId, budget, timeZone, time: context.now(), model, purpose: "memory" },
      request,
    );
  };
}
