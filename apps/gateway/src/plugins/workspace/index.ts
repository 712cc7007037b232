import { definePlugin, provide } from "../../plugin.js";
import { UNDO } from "../undo/api.js";
import { WORKSPACES } from "./api.js";
import { agentConfig, type Context } from "./config.js";
import { workspaceOf } from "./extension.js";
import { seed, seedIfNew } from "./seed.js";

/** The Markdown files that define an agent. */
export const workspace = definePlugin({
  id: "workspace",
  agentConfig,
  uses: [UNDO],
  provides: [
    provide(WORKSPACES, ({ partsOf }: Context) => ({
      seed: (view, language) => seed(partsOf(view), language),
      async isFirstRun(view, scope) {
        const { sections = [] } = workspaceOf(partsOf(view));
        const shown = typeof sections === "function" ? await sections(scope) : sections;
        return shown.some(({ file }) => file?.name === "BOOTSTRAP.md" && file.chars > 0);
      },
      rearm: (view) => workspaceOf(partsOf(view)).rearm(),
    })),
  ],
  extension: (parts) => seedIfNew(parts).then(() => workspaceOf(parts)),
  methods: { workspace: () => import("./methods.js") },
  checks: () => import("./checks.js"),
});
