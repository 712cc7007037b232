import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { method } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { JOBS } from "../schedules/api.js";
import { NEWEST_SESSIONS } from "../sessions/api.js";

const RECENT = 5;

export const methods = {
  health: method("read", {}, async (_, context) => {
    if (!context.serving)
      throw new OpenClawError("unreachable", "No gateway is running. Start one with `openclaw gateway`.");
    const started = Date.now();
    const { defaultId, agents: all } = await context.agents.roster();
    const rows = all.map(async ({ id, name, isDefault }) => {
      const { listed, total } = await context.need(NEWEST_SESSIONS)(id, RECENT);
      const recent = listed
        .slice(0, RECENT)
        .map(({ sessionKey, updatedAt }) => ({ key: sessionKey, updatedAt, age: started - updatedAt }));
      return {
        agentId: id,
        name,
        isDefault,
        sessions: {
          path: join(agentHome(context.paths.stateDir, id), "sessions"),
          count: total,
          recent,
        },
      };
    });
    const agents = await Promise.all(rows);
    const channels = (await context.find(CHATS)?.health()) ?? {};
    return {
      ok: true,
      ts: started,
      durationMs: Date.now() - started,
      url: context.serving.url,
      pid: process.pid,
      uptimeMs: started - context.serving.startedAt,
      services: context.serving.services(),
      channels,
      channelOrder: Object.keys(channels),
      heartbeatSeconds: (context.find(JOBS)?.heartbeatMs(await context.agent()) ?? 0) / 1000,
      defaultAgentId: defaultId,
      agents,
      sessions: agents[0]?.sessions,
    };
  }),
};
