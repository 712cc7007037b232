import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, OpenClawError } from "@openclaw/core";
import { parseJson } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import * as z from "zod";
import { type Fetched, type Source, withoutPassword } from "../sources/source.js";
import { sha256, skillFileOf, type Tree, treeHash } from "../tree/tree.js";

const optional = z.string().optional().catch(undefined);
const entrySchema = z.looseObject({
  version: optional,
  installedAt: z.number().optional(),
  registry: optional,
  ownerHandle: optional,
  fileTreeSha256: optional,
  /** Its name in the registry, when it was installed under another. */
  slug: optional,
  /** Absent for a skill from a registry. */
  source: optional,
  spec: optional,
  ref: optional,
  folder: optional,
});
const lockSchema = z.looseObject({ version: z.literal(1), skills: z.record(z.string(), entrySchema) });

export type LockEntry = z.infer<typeof entrySchema>;
export type Lock = z.infer<typeof lockSchema>;

export function lockPath(skillsDir: string, spelling = ".clawhub"): string {
  return join(dirname(skillsDir), spelling, "lock.json");
}

export function readLock(skillsDir: string): Lock {
  const file = [lockPath(skillsDir), lockPath(skillsDir, ".clawdhub")].find((path) => existsSync(path));
  if (!file) return { version: 1, skills: {} };
  try {
    return lockSchema.parse(parseJson(requireText(file)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new OpenClawError(
      "skill_lock",
      `${file} is not a version 1 lock: ${cause}\nRepair it, or move it away to start a new one.`,
    );
  }
}

export function entryIn(lock: Lock, slug: string): LockEntry | undefined {
  return Object.hasOwn(lock.skills, slug) ? lock.skills[slug] : undefined;
}

export function entryFor(
  slug: string,
  source: Source,
  { tree, version, registry, ownerHandle, archive }: Fetched,
): LockEntry {
  const path = skillFileOf(tree) ?? "";
  const digest = archive && sha256(archive);
  const common = {
    version: version ?? "local",
    installedAt: Date.now(),
    artifact: digest && {
      kind: "archive",
      sha256: digest,
      integrity: `sha256-${Buffer.from(digest, "hex").toString("base64")}`,
    },
    skillFile: { path, sha256: sha256(tree.get(path)?.data ?? "") },
    fileTreeSha256: treeHash(tree),
  };
  if (source.kind === "registry")
    return { ...common, registry, ownerHandle, slug: source.slug === slug ? undefined : source.slug };
  if (source.kind === "path") return { ...common, source: "path", spec: source.path };
  const { kind, url, ...rest } = source;
  return { ...common, source: kind, spec: withoutPassword(url), ...rest };
}

/** Where an entry came from: the very release if `pinned`, and else whatever is newest there. */
export function sourceOf(slug: string, entry: LockEntry, pinned: boolean): Source {
  const { source = "clawhub", spec = "", folder, registry } = entry;
  const version = pinned ? entry.version : undefined;
  if (source === "clawhub")
    return { kind: "registry", slug: entry.slug ?? slug, owner: entry.ownerHandle, version, registry };
  if (source === "git" && spec) return { kind: "git", url: spec, ref: version ?? entry.ref, folder };
  if (source === "url" && spec) return { kind: "url", url: spec };
  if (source === "path" && spec) return { kind: "path", path: spec };
  throw new OpenClawError(
    "skill_lock",
    `The lock does not say where "${slug}" came from. Install it again with --force.`,
  );
}

/** The skill's files, and beside them the record of where they came from. */
export function withOrigin(tree: Tree, slug: string, { version, ...entry }: LockEntry): Tree {
  const path = entry.source ? ".openclaw/source-origin.json" : ".clawhub/origin.json";
  const origin = { version: 1, ...entry, slug: entry.slug ?? slug, installedVersion: version };
  return new Map([
    ...tree,
    [path, { data: Buffer.from(`${JSON.stringify(origin, null, 2)}\n`), executable: false }],
  ]);
}
