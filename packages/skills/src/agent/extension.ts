import { ALLOW, type CallContext, type Extension, type Scope } from "@openclaw/core";
import { isWithin, realPath } from "@openclaw/internal/disk";
import { type Catalog, catalogReader, declaredEnv, type Skill } from "../load/catalog.js";
import { reportOf, type SkillReport } from "../load/report.js";
import { rootsOf, type SkillsOptions } from "../load/sources.js";
import { commandsFor } from "./commands.js";
import { skillsInUse } from "./in-use.js";
import { listingOf } from "./listing.js";
import { searchTool } from "./search.js";

const CROWD = 50;

export interface SkillsExtension extends Extension {
  report(): Promise<SkillReport>;
  /** The folders that file tools may read, and the variables that commands receive. A guest gets neither. */
  access(scope: Scope | CallContext): Promise<{
    folders: string[];
    env: Record<string, string>;
    needs?: { programs: string[]; paths: string[] };
  }>;
}

/** Gives one agent its skills: the list in its prompt, slash commands, search, and their declared permissions. */
export function skillsExtension(options: SkillsOptions): SkillsExtension {
  const read = catalogReader(options);
  let latest: Promise<Catalog> | undefined;
  let scanning = false;

  /** A turn asks for its sections and its tools together, and they share one scan. */
  function rescan(): Promise<Catalog> {
    if (latest && scanning) return latest;
    scanning = true;
    latest = read().finally(() => {
      scanning = false;
    });
    return latest;
  }

  async function usable(scope: Scope, catalog: () => Promise<Catalog>): Promise<Skill[]> {
    return scope.origin.sender === "owner" ? (await catalog()).skills.filter(({ eligible }) => eligible) : [];
  }
  const listed = async (scope: Scope): Promise<Skill[]> =>
    (await usable(scope, rescan)).filter(({ manifest }) => manifest.modelInvocable);
  /** Calls within a turn go by the skills as the turn found them. */
  const current = (): Promise<Catalog> => latest ?? rescan();

  return {
    name: "skills",
    sections: async (scope) => [{ id: "skills", text: listingOf(await listed(scope), options).text }],
    async tools(scope) {
      const skills = await listed(scope);
      return listingOf(skills, options).partial ? [searchTool(skills, options.home)] : [];
    },
    commands: async (scope) => (scope.origin.sender === "owner" ? commandsFor((await rescan()).skills) : []),
    async policy(call, context) {
      const { skills } = await current();
      const bound = skillsInUse(
        skills.filter(({ manifest }) => manifest.permissions),
        context,
        options,
      );
      if (bound.length === 0) return ALLOW;
      const { judgeCall } = await import("../permissions/judge.js");
      return judgeCall(call, bound, skills, options);
    },
    report: async () => reportOf(await rescan(), options),
    async access(scope) {
      const skills = await usable(scope, current);
      const inUse = "earlierCalls" in scope ? skillsInUse(skills, scope, options) : [];
      const all = Object.entries(
        Object.assign({}, ...[...skills.toReversed(), ...inUse].map(({ env }) => env)) as Skill["env"],
      );
      // A script reads variables without naming them on its command line, so asking cannot protect these.
      const needed = inUse.flatMap((skill) => [...Object.keys(skill.env), ...declaredEnv(skill.manifest)]);
      const isBound = inUse.some(({ manifest }) => manifest.permissions);
      return {
        folders: foldersOf(skills, options),
        ...(inUse.length > 0 && { needs: needsOf(inUse) }),
        env: Object.fromEntries(isBound ? all.filter(([name]) => needed.includes(name)) : all),
      };
    },
  };
}

/** What skills say that they work with, which the owner may have to grant. */
function needsOf(skills: readonly Skill[]): { programs: string[]; paths: string[] } {
  return {
    programs: skills.flatMap(({ manifest: { requires } }) => [...requires.bins, ...requires.anyBins]),
    paths: skills.flatMap(({ manifest }) => manifest.permissions?.paths ?? []),
  };
}

/** Each folder costs a look-up on every tool call and a mount in the sandbox, so a crowded root stands for its skills. */
function foldersOf(skills: readonly Skill[], options: SkillsOptions): string[] {
  const crowded = (options.allowlist ? [] : rootsOf(options))
    .filter((root) => root.admits(realPath(root.folder)))
    .map(({ folder }) => realPath(folder))
    .filter((root) => skills.filter(({ real }) => isWithin(root, real)).length > CROWD);
  const others = skills.filter(({ real }) => !crowded.some((root) => isWithin(root, real)));
  return [...crowded, ...others.map(({ folder }) => realPath(folder))];
}
