import { dirname, join, resolve } from "node:path";
import { digest, foldName } from "@openclaw/internal";
import { isWithin, realPath } from "@openclaw/internal/disk";
import type { Manifest, Requirements } from "../format/manifest.js";
import { inspectMachine, missingFor, suppliedEnv } from "./gates.js";
import { headerCache } from "./header-cache.js";
import { type SkillFile, type SkillProblem, scan } from "./scan.js";
import { rootsOf, type SkillSource, type SkillsOptions } from "./sources.js";

export interface Skill {
  manifest: Manifest;
  source: SkillSource;
  /** Its SKILL.md. */
  path: string;
  /** The same file, with links resolved. */
  real: string;
  folder: string;
  /** Its key under `skills.entries`. */
  key: string;
  /** The weaker skills of the same name that it replaces. */
  shadows: string[];
  disabled: boolean;
  blockedByAllowlist: boolean;
  missing: Requirements;
  eligible: boolean;
  /** What its commands receive. These are secrets. */
  env: Record<string, string>;
}

export interface Catalog {
  /** Strongest source first. */
  skills: Skill[];
  problems: SkillProblem[];
}

/** Gives a function that looks at every source afresh each time it is called. */
export function catalogReader(options: SkillsOptions): () => Promise<Catalog> {
  const parse = headerCache(
    options.cacheDir && join(options.cacheDir, `skills-${digest(options.workspace)}.json`),
  );
  return async () => {
    const problems: SkillProblem[] = [];
    const files = rootsOf(options).flatMap((root) =>
      scan(root, problems).map((file) => ({ ...file, source: root.source })),
    );
    const headers = await parse(files);
    const judge = judgeFor(options);
    const byName = new Map<string, Skill>();
    for (const file of files) {
      const { manifest, flaws = [] } = headers.get(file.path) ?? {};
      const faults = flaws.filter(({ serious }) => serious).map(({ message }) => message);
      if (faults.length > 0)
        problems.push({
          path: file.path,
          reason: [...faults, ...(manifest ? ["It was read anyway."] : [])].join(" "),
        });
      if (!manifest) continue;
      const stronger = byName.get(foldName(manifest.name));
      if (!stronger) byName.set(foldName(manifest.name), judge(manifest, file));
      else if (stronger.real !== file.real) stronger.shadows.push(file.path);
    }
    return { skills: [...byName.values()], problems };
  };
}

function judgeFor(
  options: SkillsOptions,
): (manifest: Manifest, file: SkillFile & { source: SkillSource }) => Skill {
  const machine = inspectMachine(options.env, options.wholeConfig);
  const workspace = realPath(resolve(options.workspace));
  const entries = new Map(
    Object.entries(options.config?.entries ?? {}).map(([key, entry]) => [foldName(key), entry]),
  );
  const [allowed, allowedBundled] = [options.allowlist, options.config?.allowBundled].map(
    (list) => list && new Set(list.map(foldName)),
  );

  return (manifest, { path, real, source }) => {
    const name = foldName(manifest.name);
    // The agent can rewrite such a skill, so its header must not be able to claim secrets by naming them.
    const editable = isWithin(workspace, real) || source === "openclaw-workshop";
    const { skillKey = manifest.name } = manifest;
    const key = editable && allowed && !allowed.has(foldName(skillKey)) ? manifest.name : skillKey;
    const entry = entries.get(foldName(key)) ?? entries.get(name);
    const supplied = suppliedEnv(manifest, entry);
    const declared = editable ? [] : declaredEnv(manifest);
    const inherited = [
      ...declared,
      ...(editable ? Object.keys(entry?.env ?? {}) : Object.keys(supplied)),
    ].flatMap((variable) => {
      const value = options.env[variable];
      return value ? [[variable, value]] : [];
    });

    const missing = missingFor(manifest, supplied, machine);
    const disabled = entry?.enabled === false;
    const blockedByAllowlist =
      allowed?.has(name) === false || (source === "openclaw-bundled" && allowedBundled?.has(name) === false);
    const eligible =
      !disabled && !blockedByAllowlist && Object.values(missing).every((list) => list.length === 0);
    const env = { ...supplied, ...Object.fromEntries(inherited) };
    return {
      manifest,
      source,
      path,
      real,
      folder: dirname(path),
      key,
      shadows: [],
      disabled,
      blockedByAllowlist,
      missing,
      eligible,
      env,
    };
  };
}

/** Every variable that a header names. */
export function declaredEnv({ requires, primaryEnv, permissions }: Manifest): string[] {
  return [...new Set([...requires.env, ...(primaryEnv ? [primaryEnv] : []), ...(permissions?.env ?? [])])];
}
