import { metered } from "@openclaw/core";
import { type EmbeddingMeter, type Memory, memory } from "@openclaw/memory";
import { createCatalog } from "@openclaw/providers";
import type { Host } from "../host.js";
import type { Parts } from "./parts.js";
import { recordedFilesOf } from "./workspace.js";

export function memoryOf({ host, loaded, agent }: Parts): Memory {
  const config = { ...loaded.config.memory?.search, ...agent.memorySearch };
  return memory({
    agentId: agent.id,
    files: recordedFilesOf(host, agent),
    cache: host.storage.records("embeddings", agent.id),
    config,
    meter: meterOf(host, agent.id, config.cost?.input),
  });
}

function meterOf(host: Host, agentId: string, input: number | undefined): EmbeddingMeter {
  return async ({ baseUrl, model: id }, request) => {
    // The index outlives an edit of the budget, so the settings are read again.
    const { budget, userTimezone: timeZone = "local" } = (await host.agents.parts(agentId)).agent;
    // The catalog is asked only for the price.
    const providers = { embeddings: { baseUrl, models: [{ id, cost: { input, output: 0 } }] } };
    const catalog = createCatalog({ env: {}, quirks: host.storage.records("quirks"), models: { providers } });
    const model = catalog.resolve(`embeddings/${id}`);
    const { ledger } = host.storage;
    return metered(
      { ledger, agentId, budget, timeZone, time: host.now(), model, purpose: "memory" },
      request,
    );
  };
}
