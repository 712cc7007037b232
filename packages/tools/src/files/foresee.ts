import type { CallContext, Deed } from "@openclaw/core";
import type { Wanted } from "../access/reach.js";
import { wantedByFileTool } from "../access/wanted.js";
import type { BuiltinOptions } from "../options.js";
import { parsePatch } from "./patch-format.js";
import { openView, type View } from "./view.js";

/** Does an operation on a disk that takes no writes, and gives those. One that fails will fail for real too. */
export async function writesOf(
  operate: (view: View) => Promise<unknown>,
  options: BuiltinOptions,
  context: CallContext,
  tool: string,
): Promise<Deed[]> {
  const deeds: Deed[] = [];
  const note = async (path: string, content?: Uint8Array): Promise<void> =>
    void deeds.push({ kind: "write", path, content });
  const view = await openView(options, context, tool);
  await operate({ ...view, files: { ...view.files, write: note, remove: note } }).catch(() => {});
  return deeds;
}

/** The folders that a file tool's call would need. Its own refusal explains any path that cannot be granted. */
export async function wantedByFiles(
  { name, args, writes }: { name: string; args: { path?: string; input?: string }; writes: boolean },
  options: BuiltinOptions,
  context: CallContext,
): Promise<Wanted> {
  const view = await openView(options, context, name);
  const mode = writes ? "write" : "read";
  const refused: string[] = [];
  for (const path of pathsIn(args)) await view.reach(path, mode).catch(() => refused.push(path));
  return refused.length > 0
    ? wantedByFileTool(refused, mode, options, context)
    : { folders: [], programs: [] };
}

function pathsIn({ path, input }: { path?: string; input?: string }): string[] {
  if (input === undefined) return [path || "."];
  try {
    return parsePatch(input).flatMap((change) => [
      change.path,
      ...("moveTo" in change && change.moveTo ? [change.moveTo] : []),
    ]);
  } catch {
    return [];
  }
}
