import { isUtf8 } from "node:buffer";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { visible } from "../audit/hidden.js";
import type { Manifest } from "../format/manifest.js";
import { declaredEnv } from "../load/catalog.js";
import type { Tree } from "../tree/tree.js";

const UNLIMITED = "anything the agent may do (it declares no permissions)";
const MAX_DIFF_BYTES = 256_000;

/** What a skill asks for, a line each. */
export function needsOf(manifest: Manifest): string[] {
  const { permissions } = manifest;
  const label = (kind: string, names: readonly string[]): string[] =>
    names.map((name) => visible(`${kind} ${name}`));
  const variables = label("variable", declaredEnv(manifest));
  if (!permissions) return [UNLIMITED, ...variables];
  return [
    ...label("command", permissions.commands),
    ...label("path", permissions.paths),
    ...label("tool", permissions.tools),
    ...variables,
  ];
}

export function compareNeeds(
  before: readonly string[],
  after: readonly string[],
): { added: string[]; removed: string[]; grew: boolean } {
  const added = after.filter((need) => !before.includes(need));
  // Declaring permissions for the first time only narrows a skill, except that it is handed each variable it names.
  const grew = added.some((need) => !before.includes(UNLIMITED) || need.startsWith("variable "));
  return { added, removed: before.filter((need) => !after.includes(need)), grew };
}

/** A unified diff that is safe to print. */
export function diffTrees(before: Tree, after: Tree): string {
  const patches = [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path) => {
    const [old, next] = [before.get(path)?.data, after.get(path)?.data];
    if (old && next?.equals(old)) return [];
    const isShowable = [old, next].every(
      (data) => !data || (data.length <= MAX_DIFF_BYTES && isUtf8(data) && !data.includes(0)),
    );
    const names = [old ? `a/${path}` : "/dev/null", next ? `b/${path}` : "/dev/null"] as const;
    const options = { context: 3, maxEditLength: 3000, headerOptions: FILE_HEADERS_ONLY };
    const patch =
      isShowable &&
      createTwoFilesPatch(...names, String(old ?? ""), String(next ?? ""), undefined, undefined, options);
    return patch || `Files ${names.join(" and ")} differ\n`;
  });
  return visible(patches.join(""));
}
