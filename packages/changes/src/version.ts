import * as z from "zod";

const versionSchema = z
  .discriminatedUnion("kind", [
    z.object({
      kind: z.literal("file"),
      hash: z.string(),
      size: z.number(),
      mode: z.number(),
      modifiedAt: z.number(),
    }),
    z.object({ kind: z.literal("link"), target: z.string() }),
    z.object({ kind: z.literal("folder"), mode: z.number() }),
    /** Something whose content is not kept. `stamp` only tells that it changed. */
    z.object({ kind: z.literal("unrecorded"), reason: z.string(), stamp: z.string() }),
  ])
  .nullable();

export const changeSchema = z.object({
  /** Relative to the workspace, with `/`. In a granted folder it is absolute. */
  path: z.string(),
  before: versionSchema,
  after: versionSchema,
  time: z.number(),
  /** Says which of two changes came first, whatever the clock did between them. Without it, `time` does. */
  order: z.number().optional(),
});

/** What is at a path. Null when nothing is. */
export type Version = z.infer<typeof versionSchema>;
export type Change = z.infer<typeof changeSchema>;

export const CUT_SHORT: Version = { kind: "unrecorded", reason: "the write was cut short", stamp: "" };

/** Gives a file's bytes by their hash, if they are still to be had. */
export type Contents = (hash: string) => Promise<Uint8Array | undefined>;

export function orderOf({ order, time }: Pick<Change, "order" | "time">): number {
  return order ?? time;
}

export function isSame(a: Version, b: Version): boolean {
  return identity(a) === identity(b);
}

function identity(version: Version): string {
  switch (version?.kind) {
    case "file":
      return `file ${version.hash} ${version.mode}`;
    case "link":
      return `link ${version.target}`;
    case "unrecorded":
      return `unrecorded ${version.stamp}`;
    default:
      return String(version?.kind);
  }
}

/** Why a change cannot be taken back or applied, if it cannot. */
export function reasonToSkip({ before, after }: Change): string | undefined {
  return [before, after].find((version) => version?.kind === "unrecorded")?.reason;
}

/** The folders around a path, outermost first. */
export function foldersAround(path: string): string[] {
  const names = path.split("/");
  return names.slice(1).map((_, depth) => names.slice(0, depth + 1).join("/"));
}

/** Leaves out the folders that came or went only along with what is in them. */
export function worthShowing(changes: readonly Change[]): Change[] {
  const parents = new Set(changes.flatMap(({ path }) => foldersAround(path)));
  const isFolder = ({ before, after }: Change): boolean =>
    [before, after].every((side) => !side || side.kind === "folder");
  return changes.filter((change) => !(isFolder(change) && parents.has(change.path)));
}
