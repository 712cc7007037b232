import { localDay } from "@openclaw/core";
import { describeProtection } from "@openclaw/tools";
import { identityOf } from "../agents/identity.js";
import { modelsOf } from "../agents/models.js";
import { toolsConfigOf } from "../agents/tools.js";
import { newestSessions } from "../storage/newest-sessions.js";
import { warningsOf } from "./config.js";
import { method } from "./method.js";

export const methods = {
  status: method("read", {}, async (_, host) => {
    const { stateDir, configFile } = host.paths;
    const loaded = await host.config.current();
    const { defaultId, agents } = await host.agents.roster();
    const unfinished = await host.storage.sessions.unfinished();
    const rows = agents.map(async (agent) => {
      const { id, workspace, movedFrom, budget } = agent;
      const { primary, fallbacks } = modelsOf(host, loaded, agent);
      return {
        id,
        name: (await identityOf(agent)).name,
        workspace,
        movedFrom,
        model: { primary, fallbacks },
        files: (await host.runtime.preview({ agentId: id })).files,
        sessions: (await newestSessions(host, id, 1)).total,
        unfinished: unfinished.filter(({ agentId }) => agentId === id).length,
        protection: await describeProtection(toolsConfigOf({ loaded, agent }), {
          env: loaded.env,
          stateDir,
          agentId: id,
        }),
        today: await host.storage.ledger.totals(id, localDay(host.now(), agent.userTimezone ?? "local")),
        budget,
      };
    });
    return {
      stateDir,
      configFile,
      database: host.database && { place: host.database.place, others: await host.database.othersRunning() },
      defaultAgentId: defaultId,
      agents: await Promise.all(rows),
      warnings: warningsOf(loaded),
    };
  }),
};
