import { JOB_RECORDS, parseDuration } from "@openclaw/scheduler";
import * as z from "zod";
import { definePlugin, provide } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { NOTICES } from "../inbox/api.js";
import { JOBS } from "./api.js";
import { agentConfig, type Context, config, heartbeatOf } from "./config.js";
import type { Schedules } from "./schedules.js";
import { cronTool } from "./tool.js";

const open = async (context: Context): Promise<Schedules> =>
  (await import("./schedules.js")).schedulesOf(context);

/** Jobs and heartbeats. */
export const schedules = definePlugin({
  id: "schedules",
  config,
  agentConfig,
  uses: [CHATS, NOTICES],
  provides: [
    provide(JOBS, (context: Context) => ({
      open: () => open(context),
      heartbeatMs: (view) => parseDuration(heartbeatOf(context.partsOf(view))?.every ?? "0"),
    })),
  ],
  extension: ({ context }) => cronTool(context),
  methods: { cron: () => import("./methods.js") },
  services: [
    {
      name: "schedules",
      runsOn: (loaded, context) =>
        context.settingsIn(loaded).cron?.enabled === false ? undefined : [loaded.config.agents],
      start: async (context) => (await open(context)).serve(),
    },
  ],
  events: {
    cron: z.custom<{
      jobId: string;
      action: "added" | "updated" | "removed" | "started" | "finished";
      status?: string;
    }>(),
  },
  records: () => JOB_RECORDS,
});
