import { offlineModel } from "@openclaw/providers";
import type { PluginContext } from "../../plugin.js";
import { definePlugin, OFFLINE_MODEL, provide } from "../../plugin.js";

/** The labelled model that answers until a real one is set up. It says what the agent has loaded. */
export const offline = definePlugin({
  id: "offline",
  provides: [
    provide(
      OFFLINE_MODEL,
      ({ runtime, agents }: PluginContext) =>
        (agent) =>
          offlineModel(async () => {
            const { files, system } = await runtime.preview({ agentId: agent.id });
            return {
              identity: (await agents.identity(agent)).name,
              files: files.filter(({ chars }) => chars > 0).map(({ name }) => name),
              skills: [...system.matchAll(/<name>(.+?)<\/name>/g)].map(([, name = ""]) => name),
            };
          }),
    ),
  ],
});
