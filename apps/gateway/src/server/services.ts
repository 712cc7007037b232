import type { LoadedConfig } from "../config/check.js";
import type { Host } from "../host.js";

/** Work that goes on by itself for as long as a gateway serves. */
export interface Service {
  name: string;
  /** The part of the config that it runs on. It is restarted when this changes, and not even loaded while it is undefined. */
  settings(loaded: LoadedConfig, host: Host): unknown;
  /** Gives the function that stops it. */
  start(host: Host): Promise<() => Promise<void>>;
}

const ORPHAN_CHECK_MS = 2000;

export const SERVICES: readonly Service[] = [
  {
    name: "channels",
    settings: ({ config: { channels, session, commands }, env }) =>
      channels?.telegram && [channels, session?.sendPolicy, commands?.allowFrom, env.TELEGRAM_BOT_TOKEN],
    start: async (host) => (await import("../channels/service.js")).startChannels(host),
  },
  {
    name: "schedules",
    settings: ({ config }) => (config.cron?.enabled === false ? undefined : [config.agents]),
    start: async (host) => (await import("../schedules/schedules.js")).schedulesOf(host).serve(),
  },
  {
    name: "sub-agents",
    settings: (_, { peers }) => peers && true,
    start: async (host) =>
      host.peers?.lead("sub-agents", async () => lookAfterOrphans(host)) ?? (async () => {}),
  },
];

/** The gateway that was to bring a sub-agent's result to its parent may have died. Doing it twice runs nothing twice. */
function lookAfterOrphans({ family }: Host): () => Promise<void> {
  const timer = setInterval(() => void family.resume().catch(() => {}), ORPHAN_CHECK_MS);
  return async () => clearInterval(timer);
}
