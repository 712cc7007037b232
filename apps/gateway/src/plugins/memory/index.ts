import { definePlugin, provide } from "../../plugin.js";
import { READ_MEDIA } from "../media/api.js";
import { ON_STAGE } from "../rehearsals/api.js";
import { UNDO } from "../undo/api.js";
import { agentConfig, type Context, config } from "./config.js";
import { memoryOf } from "./extension.js";

/** Saving notes, and searching them. */
export const memory = definePlugin({
  id: "memory",
  config,
  agentConfig,
  uses: [READ_MEDIA, UNDO],
  provides: [
    provide(ON_STAGE, ({ partsOf }: Context) => ({
      extension: "memory",
      rebuild: async (agent, { view }, real) =>
        (await import("./on-stage.js")).notesOnView(partsOf(agent), view, real),
    })),
  ],
  extension: memoryOf,
  keepWhile: ({ settings, agent }) => [
    settings.memory,
    agent.memorySearch,
    agent.workspace,
    agent.userTimezone,
    agent.allowSymlinkTargets,
    agent.hidden,
  ],
  methods: { memory: () => import("./methods.js") },
});
