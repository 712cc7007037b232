import { createHash } from "node:crypto";
import { OpenClawError } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { skillFileAmong } from "../paths.js";

export interface TreeFile {
  data: Buffer;
  executable: boolean;
}

/** A skill's files by their `/`-separated paths. It stays in memory until it has been audited. */
export type Tree = Map<string, TreeFile>;

export const MAX_BYTES = 64 * 1024 * 1024;
const MAX_ENTRIES = 5000;

/** Not part of a skill: records of an install, version control, and what systems leave lying about. */
export const IGNORED =
  /^(\.clawd?hub|\.openclaw\/source-origin\.json)(\/|$)|(^|\/)(\.git|\.DS_Store|__MACOSX|__pycache__)(\/|$)/i;

export function unsafe(reason: string): OpenClawError {
  return new OpenClawError(
    "skill_unsafe",
    `The skill was refused: ${reason}. Ask its author for a corrected copy.`,
  );
}

/** Gives the check that every entry of one folder or archive passes before it is read. That returns its clean path. */
export function entryGuard(): (name: string, kind: "file" | "folder" | "other", size: number) => string {
  const seen = new Set<string>();
  let entries = 0;
  let bytes = 0;
  return (name, kind, size) => {
    const parts = name
      .normalize()
      .split(/[\\/]/)
      .filter((part) => part !== "" && part !== ".");
    const path = parts.join("/");
    const quoted = JSON.stringify(name);
    bytes += size;
    if (/^([\\/]|[a-z]:)/i.test(name) || parts.includes(".."))
      throw unsafe(`the path ${quoted} leads outside its folder`);
    if (/\p{Cc}/u.test(name) || path.length > 500)
      throw unsafe(`${quoted.slice(0, 200)} is not a usable file name`);
    if (kind === "other") throw unsafe(`${quoted} is a link or a special file`);
    if (++entries > MAX_ENTRIES) throw unsafe(`it has more than ${MAX_ENTRIES} files`);
    if (bytes > MAX_BYTES) throw unsafe(`it expands to more than ${MAX_BYTES / 2 ** 20} MiB`);
    // On a Mac the second would replace the first, after both were audited as different files.
    if (kind === "file" && seen.has(foldName(path))) throw unsafe(`it holds ${quoted} twice`);
    seen.add(foldName(path));
    return path;
  };
}

export function skillFileOf(tree: Tree): string | undefined {
  return skillFileAmong([...tree.keys()]);
}

/** Drops what is not part of the skill, and the single folder that archives like to wrap it in. */
export function unwrap(tree: Tree): { tree: Tree; folder?: string } {
  const kept: Tree = new Map([...tree].filter(([path]) => !IGNORED.test(path)));
  const [folder] = [...kept.keys()][0]?.split("/") ?? [];
  if (!folder || ![...kept.keys()].every((path) => path.startsWith(`${folder}/`))) return { tree: kept };
  return {
    folder,
    ...unwrap(new Map([...kept].map(([path, file]) => [path.slice(folder.length + 1), file]))),
  };
}

export function sha256(data: Buffer | string): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The lock's `fileTreeSha256`: a hash of the JSON list of folders and files, depth first, in code-unit order. */
export function treeHash(tree: Tree): string {
  const paths = new Set(
    [...tree.keys()].flatMap((path) =>
      path.split("/").map((_, at, parts) => parts.slice(0, at + 1).join("\0")),
    ),
  );
  const rows = [...paths].sort().map((sortable) => {
    const path = sortable.replaceAll("\0", "/");
    const file = tree.get(path);
    return file ? { path, type: "file", sha256: sha256(file.data) } : { path, type: "directory" };
  });
  return `sha256:${sha256(JSON.stringify(rows))}`;
}
