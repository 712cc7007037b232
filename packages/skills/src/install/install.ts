import { OpenClawError } from "@openclaw/core";
import { counted, decodeText, NOT_UTF8 } from "@openclaw/internal";
import { type Audit, auditTree } from "../audit/audit.js";
import { visible } from "../audit/hidden.js";
import { MAX_SKILL_BYTES, type Manifest } from "../format/manifest.js";
import { parseSkill } from "../format/parse.js";
import { fetchSkill } from "../sources/fetch.js";
import type { Network, Source } from "../sources/source.js";
import { sha256, skillFileOf, type Tree, treeHash } from "../tree/tree.js";
import { compareNeeds, diffTrees, needsOf } from "./changes.js";
import { checkUnchanged, isEdited, readInstalled } from "./installed.js";
import { entryFor, entryIn, readLock, withOrigin } from "./lock.js";
import { placeOf, swap } from "./shelf.js";

export interface Consent {
  /** Accept findings that need review, and wider permissions. Nothing accepts a `block`. */
  yes?: boolean;
  /** Replace what is there, local edits included. */
  force?: boolean;
  /** The `fingerprint` of an outcome that a person agreed to. It holds only while nothing has changed. */
  approve?: string;
  /** Work out the outcome and write nothing. */
  dryRun?: boolean;
}

export interface InstallOutcome {
  slug: string;
  /** Only `installed` and `updated` have written anything. `ready` is the end of a dry run. */
  status: "installed" | "updated" | "unchanged" | "ready" | "needs-approval" | "blocked";
  path: string;
  version?: string;
  audit: Audit;
  /** The permissions and variables that it asks for. */
  needs: string[];
  /** Present when it takes the place of something. */
  changes?: { added: string[]; removed: string[]; diff: string };
  /** What needs approval, each with the option that gives it. */
  concerns: { text: string; option: "yes" | "force" }[];
  fingerprint: string;
}

export interface Job extends Consent {
  /** Restoring must give the files that the lock recorded. Installing must not take another skill's place unasked. */
  purpose: "install" | "update" | "restore";
  source: Source;
  slug?: string;
}

/** Fetches, audits and, if nothing needs an answer, installs. No file of the skill is run. */
export async function install(skillsDir: string, job: Job, network: Network): Promise<InstallOutcome> {
  const lock = readLock(skillsDir);
  const fetched = await fetchSkill(job.source, network);
  const { tree, version } = fetched;
  network.onProgress?.(`Auditing ${counted(tree.size, "file")}`);
  const audit = auditTree(tree, fetched.findings);
  const manifest = manifestIn(tree, fetched.folder);
  if (typeof manifest === "string") {
    const grave = audit.findings.filter(({ severity }) => severity === "block").slice(0, 5);
    const lines = grave.map(({ file, line, rule, text }) => `\n${file}:${line} (${rule}) ${text}`);
    throw new OpenClawError(
      "skill_invalid",
      visible(`"${fetched.folder}" was not installed. ${manifest}${lines.join("")}`),
    );
  }

  const slug = job.slug ?? (job.source.kind === "registry" ? job.source.slug : slugOf(manifest.name));
  const path = placeOf(skillsDir, slug);
  const locked = entryIn(lock, slug);
  const present = await readInstalled(path);
  const hash = treeHash(tree);
  const needs = needsOf(manifest);
  const concerns: InstallOutcome["concerns"] = [];
  const outcome = {
    slug,
    path,
    version,
    audit,
    needs,
    concerns,
    fingerprint: sha256(JSON.stringify([path, hash, present?.hash, audit])),
  };
  if (audit.verdict === "block") return { ...outcome, status: "blocked" };

  const isSame = present?.hash === hash;
  const isRecorded = locked?.version === (version ?? "local") && (locked.fileTreeSha256 ?? hash) === hash;
  // With nothing new at the source, an update has no reason to touch local edits.
  if (present && isRecorded && !job.force && (isSame || job.purpose === "update"))
    return { ...outcome, status: "unchanged" };

  const previous = present && manifestIn(present.tree, slug);
  const { grew, ...difference } = compareNeeds(
    typeof previous === "object" ? needsOf(previous) : needs,
    needs,
  );
  const changes = present && { ...difference, diff: diffTrees(present.tree, tree) };
  if (audit.verdict === "review" && !job.yes)
    concerns.push({ option: "yes", text: "The audit found something to review." });
  if (grew && !job.yes)
    concerns.push({ option: "yes", text: "It asks for more than the installed version did." });
  if (present && !isSame && !job.force) {
    if (await isEdited(slug, present, locked, network))
      concerns.push({ option: "force", text: `${path} has local edits, which would be lost.` });
    else if (job.purpose === "install")
      concerns.push({ option: "force", text: `"${slug}" is already installed, and would be replaced.` });
  }
  if (job.purpose === "restore" && (locked?.fileTreeSha256 ?? hash) !== hash && !job.force)
    concerns.push({ option: "force", text: "Its files are not the ones that the lock recorded." });

  if (concerns.length > 0 && job.approve !== outcome.fingerprint)
    return { ...outcome, changes, status: "needs-approval" };
  if (job.dryRun) return { ...outcome, changes, status: "ready" };
  network.signal?.throwIfAborted();
  const fresh = entryFor(slug, job.source, fetched);
  // A restore fetches one commit, but updates go on following the branch that was asked for.
  const entry =
    job.purpose === "restore"
      ? { ...locked, ...fresh, ref: locked?.ref, installedAt: locked?.installedAt }
      : fresh;
  await swap(skillsDir, slug, { tree: withOrigin(tree, slug, entry), entry }, () =>
    checkUnchanged(path, present),
  );
  return { ...outcome, changes, concerns: [], status: present ? "updated" : "installed" };
}

/** Its manifest, or why it would not load. */
function manifestIn(tree: Tree, folder: string): Manifest | string {
  const data = tree.get(skillFileOf(tree) ?? "")?.data;
  if (!data) {
    const inner = [...tree.keys()]
      .filter((path) => /\/skill\.md$/i.test(path))
      .map((path) => path.slice(0, path.lastIndexOf("/")));
    return `It has no SKILL.md at its top. ${inner.length > 0 ? `Choose one of its skills: ${inner.slice(0, 20).join(", ")}.` : "Give the folder that holds one."}`;
  }
  if (data.length > MAX_SKILL_BYTES)
    return `Its SKILL.md is over ${MAX_SKILL_BYTES} bytes. Move reference text into files beside it.`;
  const text = decodeText(data);
  if (text === undefined) return `Its SKILL.md cannot be used: ${NOT_UTF8}.`;
  const { manifest, flaws } = parseSkill(text, folder);
  return manifest ?? flaws.map(({ message }) => message).join(" ");
}

export function slugOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}_]+/gu, "-")
    .replace(/^[-_]+|-$/g, "");
}
