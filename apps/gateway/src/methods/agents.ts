import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { checkAgentId, modelRef, OpenClawError } from "@openclaw/core";
import { agentHome, type ConfigChange, replaceFile } from "@openclaw/fs-storage";
import * as z from "zod";
import { bind } from "../agents/bindings.js";
import { entryChange, entryPath } from "../agents/entries.js";
import { identityOf } from "../agents/identity.js";
import { modelsOf } from "../agents/models.js";
import type { Parts } from "../agents/parts.js";
import { type AgentSettings, rosterOf } from "../agents/roster.js";
import { seed } from "../agents/seed.js";
import { LANGUAGES } from "../agents/templates.js";
import type { Host } from "../host.js";
import { methods as bindingMethods } from "./bindings.js";
import { method } from "./method.js";

export const methods = {
  ...bindingMethods,

  "agents.list": method("read", {}, async (_, host) => {
    const agents = (await detailsOf(host)).map(({ agentDir, bindings, isDefault, ...summary }) => summary);
    return { defaultId: (await host.agents.parts()).agent.id, mainKey: "main", scope: "per-sender", agents };
  }),

  /** More than `agents.list`, whose shape clients check strictly. */
  "agents.details": method("read", {}, (_, host) => detailsOf(host)),

  "agents.add": method(
    "admin",
    {
      id: z.string(),
      workspace: z.string().optional(),
      model: z.string().optional(),
      lang: z.enum(LANGUAGES).optional(),
      bind: z.array(z.string()).default([]),
    },
    async ({ workspace, model, lang, ...params }, host) => {
      const id = checkAgentId(params.id);
      const parts = await host.agents.parts();
      const ref = model && modelRef(modelsOf(host, parts.loaded, parts.agent).resolve(model));
      let bound = bind([], id, []);
      const addition = (current: Pick<Parts, "loaded" | "roster">): ConfigChange[] => {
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
        bound = bind(current.loaded.config.bindings, id, params.bind);
        return [...changes, ...own, ...bound.changes];
      };
      await host.agents.edit(addition, (next) => {
        const { agents } = rosterOf(next, host.paths);
        const [first, second] = agents.filter(
          (agent) => agent.workspace === agents.find((added) => added.id === id)?.workspace,
        );
        if (second)
          throw new OpenClawError(
            "workspace_taken",
            `That is the workspace of agent "${first?.id}". Give each agent its own.`,
          );
      });
      const { agent } = await host.agents.parts(id);
      await seed(host, agent, lang);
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
  "agents.delete": method("admin", { agentId: z.string() }, async ({ agentId }, host) => {
    const parts = await host.agents.parts(agentId);
    const { id, isDefault, workspace } = parts.agent;
    if (isDefault)
      throw new OpenClawError(
        "agent_is_default",
        `"${id}" is the default agent. Make another the default first.`,
      );
    await host.agents.edit((current) => {
      const path = entryPath(current, id);
      return path ? [{ path, value: undefined }] : [];
    });
    const home = agentHome(host.paths.stateDir, id);
    const trash = join(host.paths.stateDir, "trash");
    const movedTo = existsSync(home) ? join(trash, `${id}-${Date.now()}`) : undefined;
    mkdirSync(trash, { recursive: true, mode: 0o700 });
    if (movedTo) renameSync(home, movedTo);
    const { schedulesOf } = await import("../schedules/schedules.js");
    const removedJobs = await schedulesOf(host).removeAllOf(id, (jobs) =>
      replaceFile(
        `${movedTo ?? join(trash, `${id}-${Date.now()}`)}.jobs.json`,
        JSON.stringify(jobs, null, 2),
      ),
    );
    const keptInDatabase = await host.database?.retire(id);
    await host.agents.roster();
    return {
      ok: true,
      agentId: id,
      movedTo,
      keptInDatabase,
      removedJobs,
      keptWorkspace: existsSync(workspace) ? workspace : undefined,
    };
  }),
};

interface AgentDetails extends Pick<AgentSettings, "id" | "name" | "workspace" | "agentDir" | "isDefault"> {
  identity: { name?: string; emoji?: string };
  model: { primary: string; fallbacks: string[] };
  bindings: number;
}

async function detailsOf(host: Host): Promise<AgentDetails[]> {
  const { agents } = await host.agents.roster();
  const loaded = await host.config.current();
  const bound = [loaded.value.bindings].flat().map((binding) => Object(binding).agentId);
  const rows = agents.map(async (agent) => {
    const { id, name, workspace, agentDir, isDefault } = agent;
    const { primary, fallbacks } = modelsOf(host, loaded, agent);
    const bindings = bound.filter((other) => other === id).length;
    return {
      id,
      name,
      identity: await identityOf(agent),
      workspace,
      agentDir,
      isDefault,
      model: { primary, fallbacks },
      bindings,
    };
  });
  return Promise.all(rows);
}
