import { localDay } from "@openclaw/core";
import type { Protection } from "@openclaw/tools";
import { method } from "../../plugin.js";
import { GRANTS } from "../access/api.js";
import { CONTAINMENT } from "../containment/api.js";
import { NEWEST_SESSIONS } from "../sessions/api.js";
import { PROTECTION } from "../tools/api.js";

const NO_COMMANDS: Protection = {
  sandbox: "none",
  execMode: "deny",
  network: false,
  summary: "There are no commands.",
};

export const methods = {
  status: method("read", {}, async (_, context) => {
    const { stateDir, configFile } = context.paths;
    const loaded = await context.config.current();
    const { defaultId, agents } = await context.agents.roster();
    const unfinished = await context.storage.sessions.unfinished();
    const rows = agents.map(async (agent) => {
      const { id, workspace, movedFrom, budget } = agent;
      const { primary, fallbacks } = context.agents.models(loaded, agent);
      return {
        id,
        name: (await context.agents.identity(agent)).name,
        workspace,
        movedFrom,
        model: { primary, fallbacks },
        files: (await context.runtime.preview({ agentId: id })).files,
        sessions: (await context.need(NEWEST_SESSIONS)(id, 1)).total,
        unfinished: unfinished.filter(({ agentId }) => agentId === id).length,
        protection: (await context.find(PROTECTION)?.(await context.agent(id))) ?? NO_COMMANDS,
        grants: (await context.find(GRANTS)?.list(await context.agent(id))) ?? [],
        containment: await context.find(CONTAINMENT)?.status(await context.agent(id)),
        today: await context.storage.ledger.totals(
          id,
          localDay(context.now(), agent.userTimezone ?? "local"),
        ),
        budget,
      };
    });
    return {
      stateDir,
      configFile,
      database: context.database && {
        place: context.database.place,
        others: await context.database.othersRunning(),
      },
      defaultAgentId: defaultId,
      agents: await Promise.all(rows),
      warnings: loaded.doubts,
    };
  }),
};
