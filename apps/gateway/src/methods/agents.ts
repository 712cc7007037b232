import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { checkAgentId, modelRef, OpenClawError } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import * as z from "zod";
import { entryChange, entryPath } from "../agents/entries.js";
import { identityOf } from "../agents/identity.js";
import { modelsOf } from "../agents/models.js";
import { rosterOf } from "../agents/roster.js";
import { seed } from "../agents/seed.js";
import { LANGUAGES } from "../agents/templates.js";
import { method } from "./method.js";

export const methods = {
  "agents.list": method("read", {}, async (_, host) => {
    const { defaultId, agents } = await host.agents.roster();
    const loaded = await host.config.current();
    const bindings = [loaded.value.bindings].flat().map((binding) => Object(binding).agentId);
    const rows = agents.map(async (agent) => {
      const { id, name, workspace, agentDir } = agent;
      const { primary, fallbacks } = modelsOf(host, loaded, agent);
      const bound = bindings.filter((other) => other === id).length;
      return {
        id,
        name,
        identity: await identityOf(agent),
        workspace,
        agentDir,
        model: { primary, fallbacks },
        bindings: bound,
      };
    });
    return { defaultId, mainKey: "main", scope: "per-sender", agents: await Promise.all(rows) };
  }),

  "agents.add": method(
    "admin",
    {
      id: z.string(),
      workspace: z.string().optional(),
      model: z.string().optional(),
      lang: z.enum(LANGUAGES).optional(),
    },
    async ({ workspace, model, lang, ...params }, host) => {
      const id = checkAgentId(params.id);
      const parts = await host.agents.parts();
      if ((await host.agents.roster()).agents.some((agent) => agent.id === id)) {
        throw new OpenClawError(
          "agent_exists",
          `The agent "${id}" exists already. \`openclaw agents list\` shows it.`,
        );
      }
      const ref = model && modelRef(modelsOf(host, parts.loaded, parts.agent).resolve(model));
      const { path, changes } = entryChange(parts, id);
      const own = Object.entries({ workspace, model: ref }).flatMap(([key, value]) =>
        value ? [{ path: [...path, key], value }] : [],
      );
      await host.config.edit([...changes, ...own], (next) => {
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
      const bindings = { added: [], updated: [], skipped: [], conflicts: [] };
      return {
        agentId: id,
        name: agent.name ?? id,
        workspace: agent.workspace,
        agentDir: agent.agentDir,
        bindings,
      };
    },
  ),

  /** Takes an agent out of the config and moves its directory to `trash/`. A workspace elsewhere is left alone. */
  "agents.delete": method("admin", { agentId: z.string() }, async ({ agentId }, host) => {
    const parts = await host.agents.parts(agentId);
    const { id, isDefault, workspace } = parts.agent;
    if (isDefault)
      throw new OpenClawError(
        "agent_is_default",
        `"${id}" is the default agent. Make another the default first.`,
      );
    const path = entryPath(parts, id);
    if (path) await host.config.edit([{ path, value: undefined }]);
    const home = agentHome(host.paths.stateDir, id);
    const trash = join(host.paths.stateDir, "trash");
    const movedTo = existsSync(home) ? join(trash, `${id}-${Date.now()}`) : undefined;
    mkdirSync(trash, { recursive: true, mode: 0o700 });
    if (movedTo) renameSync(home, movedTo);
    await host.agents.roster();
    return { ok: true, agentId: id, movedTo, keptWorkspace: existsSync(workspace) ? workspace : undefined };
  }),
};
