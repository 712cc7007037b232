import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { messageOf } from "@openclaw/core";
import { requireText } from "@openclaw/internal/disk";
import type { Parsed } from "../format/manifest.js";
import type { SkillFile } from "./scan.js";

/** Raise this whenever the parser's result for some file changes. */
const VERSION = 3;

type Headers = Map<string, Parsed & { stamp: string }>;

/** Parses only the files that changed, so that most turns load no parser and open no SKILL.md. */
export function headerCache(
  cacheFile?: string,
): (files: readonly SkillFile[]) => Promise<ReadonlyMap<string, Parsed>> {
  let known: Headers | undefined;
  return async (files) => {
    const before = known ?? restore(cacheFile);
    const now: Headers = new Map();
    let parser: typeof import("../format/parse.js") | undefined;
    for (const { path, real, stamp } of files) {
      const kept = before.get(path);
      if (kept?.stamp === stamp) {
        now.set(path, kept);
        continue;
      }
      parser ??= await import("../format/parse.js");
      try {
        now.set(path, { stamp, ...parser.parseSkill(requireText(real), basename(dirname(path))) });
      } catch (error) {
        now.set(path, {
          stamp: "",
          flaws: [{ line: 1, serious: true, message: messageOf(error) }],
        });
      }
    }
    if (cacheFile && (parser || now.size !== before.size)) save(cacheFile, now);
    known = now;
    return now;
  };
}

function restore(file: string | undefined): Headers {
  try {
    const stored = file ? JSON.parse(readFileSync(file, "utf8")) : undefined;
    return new Map(stored?.version === VERSION ? stored.headers : []);
  } catch {
    return new Map();
  }
}

function save(file: string, headers: Headers): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify({ version: VERSION, headers: [...headers] }), {
      mode: 0o600,
    });
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // Without the cache, the next process is only slower.
  }
}
