import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import type { Finding } from "../audit/audit.js";
import { visible } from "../audit/hidden.js";
import { readArchive } from "../tree/archive.js";
import { fetchGit } from "./git.js";
import { jsonOf, RegistryClient } from "./registry-client.js";
import type { Fetched, Network, Source } from "./source.js";

type RegistrySource = Extract<Source, { kind: "registry" }>;

export interface SearchResult {
  score?: number;
  slug: string;
  displayName?: string;
  summary?: string;
  version?: string;
  updatedAt?: number;
  ownerHandle?: string;
  /** What to give to `install`. */
  installRef: string;
}

const shown = z.string().transform(visible);
const text = shown.optional().catch(undefined);
const number = z.number().optional().catch(undefined);
const searchSchema = z.object({
  results: z.array(
    z.object({
      score: number,
      slug: text,
      displayName: text,
      summary: text,
      version: text,
      updatedAt: number,
      ownerHandle: text,
      source: text,
    }),
  ),
});
const detailSchema = z.object({
  latestVersion: z.object({ version: shown }).nullish(),
  owner: z.object({ handle: text }).nullish(),
  moderation: z
    .object({ isMalwareBlocked: z.boolean().nullish(), isSuspicious: z.boolean().nullish() })
    .nullish(),
});
const installSchema = z.union([
  z.object({ archive: z.object({ version: shown, downloadUrl: z.string().optional() }), ownerHandle: text }),
  z.object({
    github: z.object({
      repo: z.string().regex(/^[\w-]+\/[\w.-]+$/),
      path: z.string(),
      commit: z.string().regex(/^[\da-f]{40}$/),
    }),
  }),
]);
const verdictsSchema = z.object({
  items: z.array(
    z.object({
      decision: text,
      reasons: z.array(shown).catch([]),
      security: z.object({ status: text }).nullish(),
    }),
  ),
});
/** How a registry of the first generation answers a route of the second. */
const NO_ROUTE = [400, 404, 405, 501];

export async function searchRegistry(
  query: string,
  limit: number | undefined,
  network: Network,
): Promise<SearchResult[]> {
  const client = new RegistryClient(network);
  const reply = await client.send(client.url("search", { q: query, limit: limit?.toString() }));
  return client
    .parse(searchSchema, reply, "the search")
    .results.flatMap(({ slug, source = "clawhub", ...row }) =>
      slug && source === "clawhub"
        ? { slug, ...row, installRef: row.ownerHandle ? `@${row.ownerHandle}/${slug}` : slug }
        : [],
    )
    .slice(0, limit);
}

interface Release {
  version: string;
  owner?: string;
  downloadUrl?: string;
  git?: Extract<Source, { kind: "git" }>;
  findings: Finding[];
  /** True when the registry is known to give verdicts. */
  isModern: boolean;
}

/** Which release a name stands for, by the install route where there is one and else by the skill's details. */
export async function findRelease(
  { slug, owner, version, registry }: RegistrySource,
  network: Network,
): Promise<Release> {
  const client = new RegistryClient(network, registry);
  const route = `skills/${encodeURIComponent(slug)}`;
  // A skill that lives on GitHub has a commit for its version, and only the install route knows the repository.
  const isCommit = /^[\da-f]{40}$/.test(version ?? "");
  const reply =
    version && !isCommit
      ? undefined
      : await client.send(client.url(`${route}/install`, { ownerHandle: owner }));
  const plan =
    reply && !NO_ROUTE.includes(reply.status) ? client.parse(installSchema, reply, `"${slug}"`) : undefined;
  if (plan && "archive" in plan)
    return { ...plan.archive, owner: owner ?? plan.ownerHandle, findings: [], isModern: true };
  if (plan) {
    const ref = version ?? plan.github.commit;
    return {
      version: ref,
      owner,
      git: { kind: "git", url: `https://github.com/${plan.github.repo}`, ref, folder: plan.github.path },
      findings: [],
      isModern: true,
    };
  }

  const detail = client.parse(
    detailSchema,
    await client.send(client.url(route, { ownerHandle: owner })),
    `"${slug}"`,
  );
  const actual = detail.owner?.handle;
  // The first generation ignores `ownerHandle`, and would hand over another publisher's skill.
  if (owner && actual && owner.toLowerCase() !== actual.toLowerCase())
    throw new OpenClawError(
      "skill_not_found",
      `"${slug}" is published by @${actual}, not @${owner}. If you trust them, install @${actual}/${slug}.`,
    );
  const chosen = version ?? detail.latestVersion?.version;
  if (!chosen)
    throw new OpenClawError("skill_not_found", `"${slug}" has no published version. Choose another skill.`);
  return { version: chosen, owner: owner ?? actual, findings: marksIn(detail), isModern: false };
}

function marksIn({ moderation }: z.infer<typeof detailSchema>): Finding[] {
  if (moderation?.isMalwareBlocked) return [flag("block", "marks it as malware")];
  return moderation?.isSuspicious ? [flag("review", "marks it as suspicious")] : [];
}

/** The install route hands out a skill that is only suspicious without a word of that. Its details say so. */
async function moderationOf(client: RegistryClient, slug: string, ownerHandle?: string): Promise<Finding[]> {
  const reply = await client.send(client.url(`skills/${encodeURIComponent(slug)}`, { ownerHandle }));
  if (NO_ROUTE.includes(reply.status)) return [];
  const detail = reply.status < 300 && detailSchema.safeParse(jsonOf(reply.body)).data;
  return detail ? marksIn(detail) : [flag("review", "did not say whether it is suspicious")];
}

export async function fetchRelease(source: RegistrySource, network: Network): Promise<Fetched> {
  const client = new RegistryClient(network, source.registry);
  const { slug } = source;
  network.onProgress?.(`Looking up ${slug} on ${client.base}`);
  const release = await findRelease(source, network);
  const { version, owner: ownerHandle } = release;
  const origin = { version, ownerHandle, registry: client.base };
  const findings = [
    ...(release.isModern ? await moderationOf(client, slug, ownerHandle) : release.findings),
    ...(await verdictOn(client, slug, release)),
  ];
  if (release.git) return { ...(await fetchGit(release.git, network)), ...origin, findings };

  network.onProgress?.(`Downloading ${slug} ${version}`);
  const url = release.downloadUrl
    ? new URL(release.downloadUrl, client.base)
    : client.url("download", { slug, version, ownerHandle });
  const archive = client.bytes(await client.send(url), `${slug} ${version}`);
  return { ...origin, archive, findings, tree: await readArchive(archive) };
}

async function verdictOn(
  client: RegistryClient,
  slug: string,
  { version, owner, isModern, git }: Release,
): Promise<Finding[]> {
  const reply = await client.send(client.url("skills/-/security-verdicts"), {
    items: [{ slug, ownerHandle: owner, version }],
  });
  const verdict = verdictsSchema.safeParse(jsonOf(reply.body)).data?.items[0];
  if (!verdict)
    return (!isModern || git) && (reply.status < 429 || reply.status === 501)
      ? []
      : [flag("review", "gave no security verdict")];
  if (verdict.decision === "pass") return [];
  const said = [verdict.decision, verdict.security?.status, ...verdict.reasons].filter(Boolean).join(", ");
  // Verdicts are on releases. A commit is none, so only a word against the skill itself counts there.
  if (git && /not.?found/i.test(said)) return [];
  return [
    flag(
      /malicious|malware|block|quarantin|revok/i.test(said) ? "block" : "review",
      `did not pass it: ${said}`,
    ),
  ];
}

function flag(severity: Finding["severity"], what: string): Finding {
  return { file: "SKILL.md", line: 1, rule: "registry", severity, text: `The registry ${what}.` };
}
