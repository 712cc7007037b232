import { type Memory, memory } from "@openclaw/memory";
import type { Parts } from "./parts.js";
import { recordedFilesOf } from "./workspace.js";

export function memoryOf({ host, loaded, agent }: Parts): Memory {
  return memory({
    agentId: agent.id,
    files: recordedFilesOf(host, agent),
    cache: host.storage.records("embeddings", agent.id),
    config: { ...loaded.config.memory?.search, ...agent.memorySearch },
  });
}
