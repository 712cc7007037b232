export { type MemorySearchConfig, memorySearchSchema } from "./config.js";
export { type Memory, memory } from "./extension.js";
export type {
  DocumentOptions,
  EmbeddingMeter,
  IndexOptions,
  MemoryOptions,
  MemoryStatus,
  SearchRequest,
  SearchResult,
} from "./types.js";
