import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { parseDuration } from "@openclaw/scheduler";
import { newestSessions } from "../storage/newest-sessions.js";
import { method } from "./method.js";

const RECENT = 5;

export const methods = {
  health: method("read", {}, async (_, host) => {
    if (!host.serving)
      throw new OpenClawError("unreachable", "No gateway is running. Start one with `openclaw gateway`.");
    const started = Date.now();
    const { defaultId, agents: all } = await host.agents.roster();
    const rows = all.map(async ({ id, name, isDefault }) => {
      const { listed, total } = await newestSessions(host, id, RECENT);
      const recent = listed
        .slice(0, RECENT)
        .map(({ sessionKey, updatedAt }) => ({ key: sessionKey, updatedAt, age: started - updatedAt }));
      return {
        agentId: id,
        name,
        isDefault,
        sessions: {
          path: join(agentHome(host.paths.stateDir, id), "sessions"),
          count: total,
          recent,
        },
      };
    });
    const agents = await Promise.all(rows);
    const hasChannels = (await host.config.current()).config.channels?.telegram;
    const channels = hasChannels ? await (await import("../channels/status.js")).channelHealth(host) : {};
    return {
      ok: true,
      ts: started,
      durationMs: Date.now() - started,
      url: host.serving.url,
      pid: process.pid,
      uptimeMs: started - host.serving.startedAt,
      channels,
      channelOrder: Object.keys(channels),
      heartbeatSeconds: parseDuration(all[0]?.heartbeat?.every ?? "0") / 1000,
      defaultAgentId: defaultId,
      agents,
      sessions: agents[0]?.sessions,
    };
  }),
};
