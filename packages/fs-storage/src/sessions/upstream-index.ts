import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { requireText } from "@openclaw/internal/disk";
import * as z from "zod";
import { sessionIdOf } from "./layout.js";

const MAX_MIB = 256;

/** Reads the `sessions.json` that OpenClaw 2026.5 and earlier keep. It is never written. */
export class UpstreamIndex {
  readonly #cache = new Map<string, { modified: number; ids: Map<string, string[]> }>();

  /** The session that a key points at, if its transcript is still there. */
  lookup(folder: string, key: string): string | undefined {
    return this.#load(folder)
      .get(key)
      ?.find((id) => existsSync(join(folder, `${id}.jsonl`)));
  }

  keys(folder: string): string[] {
    return [...this.#load(folder).keys()];
  }

  #load(folder: string): Map<string, string[]> {
    const path = join(folder, "sessions.json");
    const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (modified === undefined) return new Map();
    const cached = this.#cache.get(folder);
    if (cached?.modified === modified) return cached.ids;
    const ids = parse(path);
    this.#cache.set(folder, { modified, ids });
    return ids;
  }
}

function parse(path: string): Map<string, string[]> {
  const entry = z
    .object({ sessionId: z.string(), sessionFile: z.string().default("") })
    .optional()
    .catch(undefined);
  try {
    const index = z.record(z.string(), entry).parse(JSON.parse(requireText(path, MAX_MIB).trim() || "{}"));
    return new Map(
      Object.entries(index).map(([key, value]) => {
        // `sessionFile` is absolute and goes stale when the directory moves. Only its last part is trusted.
        const names = value
          ? [value.sessionFile.split(/[\\/]/).at(-1) ?? "", `${value.sessionId}.jsonl`]
          : [];
        return [key, names.flatMap((name) => sessionIdOf(name) ?? [])];
      }),
    );
  } catch (cause) {
    throw new OpenClawError(
      "session_index_damaged",
      `${path} is not a valid session index. Restore it, or move it away and open its sessions by id.`,
      { cause },
    );
  }
}
