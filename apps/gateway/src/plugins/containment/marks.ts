import { existsSync } from "node:fs";
import type { Records, Scope } from "@openclaw/core";
import * as z from "zod";
import type { Parts } from "./config.js";

/** The files that one exposed turn wrote. It is stored under the id that undoes that turn. */
export const markSchema = z.object({
  paths: z.array(z.string()),
  cause: z.string(),
  sessionKey: z.string(),
  time: z.number(),
});

export type Mark = z.infer<typeof markSchema> & { id: string };

function recordsOf({ context, agent }: Parts): Records {
  return context.storage.records("marks", agent.id);
}

/** Newest first. */
export async function marksOf(parts: Parts): Promise<Mark[]> {
  return (await recordsOf(parts).list())
    .flatMap(({ key, value }) => {
      const mark = markSchema.safeParse(value).data;
      return mark ? { id: key, ...mark } : [];
    })
    .sort((a, b) => b.time - a.time);
}

/** Those of files that are still there. */
export async function liveMarks(parts: Parts): Promise<Mark[]> {
  return (await marksOf(parts))
    .map((mark) => ({ ...mark, paths: mark.paths.filter(existsSync) }))
    .filter(({ paths }) => paths.length > 0);
}

export function addMark(
  parts: Parts,
  id: string,
  paths: readonly string[],
  { sessionKey }: Scope,
  cause: string,
): Promise<void> {
  return recordsOf(parts).update(id, (stored) => {
    const earlier = markSchema.safeParse(stored).data?.paths ?? [];
    return { paths: [...new Set([...earlier, ...paths])], cause, sessionKey, time: parts.context.now() };
  });
}

export function clearMark(parts: Parts, id: string, isCleared: (path: string) => boolean): Promise<void> {
  return recordsOf(parts).update(id, (stored) => {
    const mark = markSchema.safeParse(stored).data;
    const paths = mark?.paths.filter((path) => !isCleared(path) && existsSync(path)) ?? [];
    return paths.length > 0 ? { ...mark, paths } : undefined;
  });
}
