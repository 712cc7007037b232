import { ALLOW, type Extension, isPrivate, type Sessions } from "@openclaw/core";
import { withDocuments } from "./documents.js";
import type { Library } from "./library.js";
import { memoryTools } from "./tools.js";
import type { IndexOptions, MemoryOptions, MemoryStatus, SearchRequest, SearchResult } from "./types.js";

export interface Memory extends Extension {
  search(request: SearchRequest, signal?: AbortSignal): Promise<SearchResult>;
  /** Reads every note. */
  index(options?: IndexOptions): Promise<MemoryStatus>;
}

/** One agent's memory. The index, and its code, are loaded by the first search. */
export function memory(given: MemoryOptions): Memory {
  const options = { ...given, files: withDocuments(given.files, given.documents) };
  let sessions: Sessions | undefined;
  let library: Promise<Library> | undefined;
  const open = (): Promise<Library> => {
    library ??= import("./library.js").then(({ Library }) => new Library(options, () => sessions));
    return library;
  };
  const search: Memory["search"] = async (request, signal) => (await open()).search(request, signal);
  const tools = options.config?.enabled === false ? [] : memoryTools(options.files, search);

  return {
    name: "memory",
    search,
    index: async (request = {}) => (await open()).index(request),
    tools: ({ origin }) => (isPrivate(origin) ? tools : []),
    policy: (call, { origin }) =>
      isPrivate(origin) || !tools.some(({ name }) => name === call.name)
        ? ALLOW
        : { kind: "deny", reason: "Memory is only for the owner's direct chats." },
    start(runtime) {
      sessions = runtime.sessions;
    },
    async stop() {
      await (await library)?.close();
    },
  };
}
