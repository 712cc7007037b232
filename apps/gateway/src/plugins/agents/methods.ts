import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { checkAgentId, modelRef, OpenClawError } from "@openclaw/core";
import { agentHome, type ConfigChange, replaceFile, valueAt } from "@openclaw/fs-storage";
import * as z from "zod";
import type { Lineup, PluginContext } from "../../plugin.js";
import { type AgentSettings, entryChange, entryPath, method } from "../../plugin.js";
import { type Bound, chatsOf } from "../channels/api.js";
import { JOBS } from "../schedules/api.js";
import { LANGUAGES, WORKSPACES } from "../workspace/api.js";

const NOT_BOUND: Bound = { changes: [], report: { added: [], updated: [], skipped: [], conflicts: [] } };

export const methods = {
  "agents.list": method("read", {}, async (_, context) => {
    const agents = (await detailsOf(context)).map(({ agentDir, bindings, isDefault, ...summary }) => summary);
    return { defaultId: (await context.agent()).agent.id, mainKey: "main", scope: "per-sender", agents };
  }),

  /** More than `agents.list`, whose shape clients check strictly. */
  "agents.details": method("read", {}, (_, context) => detailsOf(context)),

  "agents.add": method(
    "admin",
    {
      id: z.string(),
      workspace: z.string().optional(),
      model: z.string().optional(),
      lang: z.enum(LANGUAGES).optional(),
      bind: z.array(z.string()).default([]),
    },
    async ({ workspace, model, lang, ...params }, context) => {
      const id = checkAgentId(params.id);
      const parts = await context.agent();
      const ref = model && modelRef(context.agents.models(parts.loaded, parts.agent).resolve(model));
      let bound: Bound = NOT_BOUND;
      const addition = (current: Lineup): ConfigChange[] => {
        if (current.roster.agents.some((agent) => agent.id === id)) {
          throw new OpenClawError(
            "agent_exists",
            `The agent "${id}" exists already. \`openclaw agents list\` shows it.`,
          );
        }
        const { path, changes } = entryChange(current, id);
        const own = Object.entries({ workspace, model: ref }).flatMap(([key, value]) =>
          value ? [{ path: [...path, key], value }] : [],
        );
        bound = params.bind.length > 0 ? chatsOf(context).bind(current.loaded, id, params.bind) : NOT_BOUND;
        return [...changes, ...own, ...bound.changes];
      };
      await context.agents.edit(addition, ({ roster: { agents } }) => {
        const [first, second] = agents.filter(
          (agent) => agent.workspace === agents.find((added) => added.id === id)?.workspace,
        );
        if (second)
          throw new OpenClawError(
            "workspace_taken",
            `That is the workspace of agent "${first?.id}". Give each agent its own.`,
          );
      });
      const added = await context.agent(id);
      const { agent } = added;
      await context.find(WORKSPACES)?.seed(added, lang);
      return {
        agentId: id,
        name: agent.name ?? id,
        workspace: agent.workspace,
        agentDir: agent.agentDir,
        bindings: bound.report,
      };
    },
  ),

  /** Takes an agent out of the config and moves its directory and jobs to `trash/`. A workspace elsewhere is left alone. */
  "agents.delete": method("admin", { agentId: z.string() }, async ({ agentId }, context) => {
    const parts = await context.agent(agentId);
    const { id, isDefault, workspace } = parts.agent;
    if (isDefault)
      throw new OpenClawError(
        "agent_is_default",
        `"${id}" is the default agent. Make another the default first.`,
      );
    await context.agents.edit((current) => {
      const path = entryPath(current, id);
      return path ? [{ path, value: undefined }] : [];
    });
    const home = agentHome(context.paths.stateDir, id);
    const trash = join(context.paths.stateDir, "trash");
    const movedTo = existsSync(home) ? join(trash, `${id}-${Date.now()}`) : undefined;
    mkdirSync(trash, { recursive: true, mode: 0o700 });
    if (movedTo) renameSync(home, movedTo);
    const jobs = await context.find(JOBS)?.open();
    const removedJobs = await jobs?.removeAllOf(id, (jobs) =>
      replaceFile(
        `${movedTo ?? join(trash, `${id}-${Date.now()}`)}.jobs.json`,
        JSON.stringify(jobs, null, 2),
      ),
    );
    const keptInDatabase = await context.database?.retire(id);
    await context.agents.roster();
    return {
      ok: true,
      agentId: id,
      movedTo,
      keptInDatabase,
      removedJobs: removedJobs ?? 0,
      keptWorkspace: existsSync(workspace) ? workspace : undefined,
    };
  }),
};

interface AgentDetails extends Pick<AgentSettings, "id" | "name" | "workspace" | "agentDir" | "isDefault"> {
  identity: { name?: string; emoji?: string };
  model: { primary: string; fallbacks: string[] };
  bindings: number;
}

async function detailsOf(context: PluginContext): Promise<AgentDetails[]> {
  const { agents } = await context.agents.roster();
  const loaded = await context.config.current();
  const bound = [loaded.value.bindings].flat().map((binding) => valueAt(binding, ["agentId"]));
  const rows = agents.map(async (agent) => {
    const { id, name, workspace, agentDir, isDefault } = agent;
    const { primary, fallbacks } = context.agents.models(loaded, agent);
    const bindings = bound.filter((other) => other === id).length;
    return {
      id,
      name,
      identity: await context.agents.identity(agent),
      workspace,
      agentDir,
      isDefault,
      model: { primary, fallbacks },
      bindings,
    };
  });
  return Promise.all(rows);
}
