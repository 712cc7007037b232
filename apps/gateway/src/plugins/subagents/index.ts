import { messageOf } from "@openclaw/core";
import { setting } from "@openclaw/internal/config";
import {
  Family,
  reachShape,
  SUBAGENT_RECORDS,
  subagentsSchema,
  subagents as subagentTools,
} from "@openclaw/subagents";
import * as z from "zod";
import { definePlugin, oncePer, type PluginContext, provide, type RunningService } from "../../plugin.js";
import { RUNNING_SUBAGENTS } from "./api.js";

const ORPHAN_CHECK_MS = 2000;

const familyOf = oncePer(
  ({ storage, runtime, log }: PluginContext) =>
    new Family(storage.records("subagents"), runtime, (error) =>
      log("error", `Sub-agents: ${messageOf(error)}`),
    ),
);

/** The gateway that was to bring a sub-agent's result to its parent may have died. Doing it twice runs nothing twice. */
async function resume(context: PluginContext): Promise<RunningService | undefined> {
  const family = familyOf(context);
  if (!context.peers) return void (await family.resume());
  const stop = context.peers.lead("sub-agents", async () => {
    const timer = setInterval(() => void family.resume().catch(() => {}), ORPHAN_CHECK_MS);
    return async () => clearInterval(timer);
  });
  return { stop };
}

/** Delegation between sessions and agents. */
export const subagents = definePlugin({
  id: "subagents",
  config: z.object({ tools: setting(z.object(reachShape), "Which tools agents have, and how they behave.") }),
  agentConfig: z.object({
    subagents: setting(subagentsSchema, "How the agent may delegate.", { inherit: "merge" }),
  }),
  provides: [provide(RUNNING_SUBAGENTS, familyOf)],
  extension: ({ context, settings, agent }) =>
    subagentTools({
      runtime: context.runtime,
      family: familyOf(context),
      config: agent.subagents,
      reach: settings.tools,
    }),
  services: [{ name: "sub-agents", runsOn: () => true, start: resume }],
  records: () => SUBAGENT_RECORDS,
});
