import { defineTool, jsonResult, localDay, type Tool, type WorkspaceFiles } from "@openclaw/core";
import * as z from "zod";
import { readNote } from "./read-note.js";
import { CORPORA, type SearchRequest, type SearchResult } from "./types.js";

type Search = (request: SearchRequest, signal: AbortSignal) => Promise<SearchResult>;

export function memoryTools(files: WorkspaceFiles, search: Search): Tool[] {
  const count = z
    .int()
    .refine((value) => value > 0, "Must be positive")
    .optional();
  return [
    defineTool({
      name: "memory_search",
      description: "Search your notes and past chats before answering about the past.",
      effects: "none",
      input: z.object({
        query: z.string(),
        maxResults: count,
        minScore: z.number().optional(),
        corpus: z.enum(CORPORA).optional(),
      }),
      async run({ corpus, ...request }, { signal, sessionId, now }) {
        // The question itself would be the best match in its own session.
        const scope = corpus ? { corpus } : ({ corpus: "all", exceptSession: sessionId } as const);
        return jsonResult(await search({ ...request, ...scope, now: now().getTime() }, signal));
      },
    }),
    defineTool({
      name: "memory_get",
      description: "Read lines of a note.",
      effects: "none",
      input: z.object({ path: z.string(), from: count, lines: count }),
      run: async (request) => jsonResult(await readNote(files, request)),
    }),
    defineTool({
      name: "memory_save",
      description: "Append to today's note.",
      effects: "workspace",
      acts: "files",
      input: z.object({ text: z.string().trim().refine(Boolean, "Must not be empty") }),
      async run({ text }, scope) {
        const path = `memory/${localDay(scope.now().getTime(), scope.timeZone)}.md`;
        await files.append(path, `${text}\n`, scope);
        return `Saved to ${path}.`;
      },
    }),
  ];
}
