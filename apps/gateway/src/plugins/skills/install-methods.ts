import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { type Installer, type InstallOutcome, openInstaller } from "@openclaw/skills";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam, type Call, method } from "../../plugin.js";

const text = z.string().optional();
const flag = z.boolean().optional();
const consent = { yes: flag, force: flag, dryRun: flag, approve: text };

export interface InstallResults {
  results: InstallOutcome[];
  errors: { slug: string; message: string }[];
}

/** With an `agentId` these work on that agent's workspace, and without one on the managed directory. */
export const installMethods = {
  "skills.search": method(
    "read",
    { query: z.string().trim().min(1), limit: z.int().positive().optional() },
    async ({ query, limit }, context, call) => ({
      results: await (await installerFor({}, context, call)).search(query, limit),
    }),
  ),
  /** Without a `ref`, it restores `slug` from the lock, or else every locked skill that is missing. */
  "skills.install": method(
    "admin",
    { ...agentParam, ...consent, ref: text, slug: text, cwd: text, version: text, as: text },
    async ({ ref, slug, ...params }, context, call): Promise<InstallResults> => {
      const installer = await installerFor(params, context, call);
      if (ref !== undefined) return { results: [await installer.install(ref, params)], errors: [] };
      const missing = installer.locked().filter(({ present }) => !present);
      return each(slug ? [{ slug }] : missing, (one) => installer.restore(one, params));
    },
  ),
  "skills.update": method(
    "admin",
    { ...agentParam, ...consent, slug: text, all: flag, version: text },
    async ({ slug, all, ...params }, context, call): Promise<InstallResults> => {
      const installer = await installerFor(params, context, call);
      if (slug) return { results: [await installer.update(slug, params)], errors: [] };
      if (!all || params.version)
        throw new OpenClawError(
          "invalid_params",
          "Name the skill to update, or give --all without a version.",
        );
      return each(installer.locked(), (one) => installer.update(one, params));
    },
  ),
  "skills.outdated": method("admin", agentParam, async (params, context, call) => ({
    skills: await (await installerFor(params, context, call)).outdated(),
  })),
  "skills.uninstall": method(
    "admin",
    { ...agentParam, slug: z.string(), force: flag },
    async (params, context, call) => ({
      slug: params.slug,
      path: await (await installerFor(params, context, call)).uninstall(params.slug, params),
    }),
  ),
};

async function installerFor(
  { agentId, cwd }: { agentId?: string; cwd?: string },
  context: PluginContext,
  call: Call,
): Promise<Installer> {
  const { agent, loaded } = await context.agent(agentId);
  const confined = agentId !== undefined;
  return openInstaller({
    skillsDir: join(confined ? agent.workspace : context.paths.stateDir, "skills"),
    confined,
    cwd,
    home: context.paths.home,
    env: loaded.env,
    signal: call.closed,
    onProgress: (text) => call.emit("progress", { text }),
  });
}

/** One skill that fails does not hold up the others. */
async function each(
  skills: readonly { slug: string }[],
  work: (slug: string) => Promise<InstallOutcome>,
): Promise<InstallResults> {
  const done: InstallResults = { results: [], errors: [] };
  for (const { slug } of skills) {
    try {
      done.results.push(await work(slug));
    } catch (error) {
      if (!OpenClawError.is(error)) throw error;
      done.errors.push({ slug, message: error.message });
    }
  }
  return done;
}
