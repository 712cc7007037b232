import { definePlugin, provide } from "../../plugin.js";
import { SKILL_ACCESS, SKILL_FOLDERS } from "./api.js";
import { agentConfig, type Context, config } from "./config.js";
import { skillsOf } from "./extension.js";

/** Loading, installing and auditing skills. */
export const skills = definePlugin({
  id: "skills",
  config,
  agentConfig,
  uses: [SKILL_FOLDERS],
  provides: [
    provide(
      SKILL_ACCESS,
      ({ partsOf }: Context) =>
        (view) =>
          skillsOf(partsOf(view)).access,
    ),
  ],
  extension: skillsOf,
  methods: { skills: () => import("./methods.js") },
  checks: () => import("./checks.js"),
});
