import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Records, Scope } from "@openclaw/core";
import { isWithin, realPath } from "@openclaw/internal/disk";
import * as z from "zod";
import type { Parts } from "./config.js";

/** The files that one exposed turn wrote. It is stored under the id that undoes that turn. */
export const markSchema = z.object({
  paths: z.array(z.string()),
  cause: z.string(),
  sessionKey: z.string(),
  time: z.number(),
});

type Stored = z.infer<typeof markSchema>;

export type Mark = Stored & { id: string };

function recordsOf({ context, agent }: Parts): Records {
  return context.storage.records("marks", agent.id);
}

/** A file in the workspace is stored by its place there, so that it stays marked when a backup is restored elsewhere. */
function toStored({ agent }: Parts, mark: Stored): Stored {
  const workspace = realPath(agent.workspace);
  return {
    ...mark,
    paths: mark.paths.map((path) => (isWithin(workspace, path) ? relative(workspace, path) : path)),
  };
}

function fromStored({ agent }: Parts, stored: unknown): Stored | undefined {
  const mark = markSchema.safeParse(stored).data;
  if (!mark) return undefined;
  const workspace = realPath(agent.workspace);
  return { ...mark, paths: mark.paths.map((path) => resolve(workspace, path)) };
}

/** Newest first. */
export async function marksOf(parts: Parts): Promise<Mark[]> {
  return (await recordsOf(parts).list())
    .flatMap(({ key, value }) => {
      const mark = fromStored(parts, value);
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
    const earlier = fromStored(parts, stored)?.paths ?? [];
    return toStored(parts, {
      paths: [...new Set([...earlier, ...paths])],
      cause,
      sessionKey,
      time: parts.context.now(),
    });
  });
}

export function clearMark(parts: Parts, id: string, isCleared: (path: string) => boolean): Promise<void> {
  return recordsOf(parts).update(id, (stored) => {
    const mark = fromStored(parts, stored);
    const paths = mark?.paths.filter((path) => !isCleared(path) && existsSync(path)) ?? [];
    return mark && paths.length > 0 ? toStored(parts, { ...mark, paths }) : undefined;
  });
}
