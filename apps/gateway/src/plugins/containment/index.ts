import { definePlugin, provide } from "../../plugin.js";
import { GRANTS } from "../access/api.js";
import { SKILL_ACCESS } from "../skills/api.js";
import { MIGRATION_NOTES } from "../switching/api.js";
import { ON_CHANGE, UNDO } from "../undo/api.js";
import { WORKSPACES } from "../workspace/api.js";
import { CONTAINMENT } from "./api.js";
import { type Context, config, modeOf, RECOMMENDATION } from "./config.js";
import { containmentExtension, containmentOf, work } from "./extension.js";
import { markSchema } from "./marks.js";

const review = (): Promise<typeof import("./review.js")> => import("./review.js");
const isOff = async (context: Context): Promise<boolean> => modeOf(await context.settings()) === "off";

/** Puts a question on each way out of a session that has read a stranger's text. */
export const containment = definePlugin({
  id: "containment",
  config,
  firstConfig: [{ path: ["security", "containment"], value: "on" }],
  uses: [GRANTS, SKILL_ACCESS, UNDO, WORKSPACES],
  provides: [
    provide(CONTAINMENT, (context: Context) => ({
      of: (view) => containmentOf(context.partsOf(view)),
      checkLink: async (...link) => (await review()).checkLink(context, ...link),
      status: async (view) => (await review()).statusOf(context.partsOf(view)),
    })),
    provide(ON_CHANGE, ({ partsOf }: Context) => async (view, paths, by, setId) => {
      const parts = partsOf(view);
      const cause = modeOf(parts.settings) !== "off" && by.exposure?.()?.cause;
      if (cause) await (await work()).markWritten(parts, paths, by, setId, cause);
    }),
    provide(
      MIGRATION_NOTES,
      (context: Context) => async () =>
        (await isOff(context)) ? [`${RECOMMENDATION.message}\n    ${RECOMMENDATION.advice}`] : [],
    ),
  ],
  extension: containmentExtension,
  methods: { exposure: () => import("./methods.js") },
  checks: [
    {
      area: "containment",
      run: async (_, context) => ((await isOff(context)) ? [{ level: "note", ...RECOMMENDATION }] : []),
    },
  ],
  records: () => ({ marks: markSchema }),
});
