import { rm } from "node:fs/promises";
import type { Context } from "./config.js";
import { cacheOf } from "./reader.js";

/** It goes by the text of the lines, so that even a damaged one keeps its files. */
export async function sweep(
  context: Context,
  agentId: string,
  before: number,
  lines: () => AsyncIterable<string>,
): Promise<{ files: number; bytes: number }> {
  const store = context.storage.attachments;
  const old = async (): Promise<{ id: string; bytes: number }[]> =>
    (await store?.list(agentId))?.filter(({ storedAt }) => storedAt < before) ?? [];
  const unused = new Set((await old()).map(({ id }) => id));
  if (unused.size === 0) return { files: 0, bytes: 0 };
  for await (const line of lines()) for (const [id] of line.matchAll(/\b[0-9a-f]{64}\b/g)) unused.delete(id);
  // One that was sent again meanwhile is no longer old.
  const doomed = (await old()).filter(({ id }) => unused.has(id));
  for (const { id } of doomed) await store?.remove(agentId, id);
  if (doomed.length > 0) await rm(cacheOf(context, agentId), { recursive: true, force: true });
  return { files: doomed.length, bytes: doomed.reduce((sum, { bytes }) => sum + bytes, 0) };
}
