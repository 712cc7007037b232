import { definePlugin } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { JOBS } from "../schedules/api.js";
import { REACH } from "../tools/api.js";
import { UNDO } from "../undo/api.js";
import { ON_STAGE } from "./api.js";
import { rehearseCommands } from "./commands.js";

/** A real turn on a throw-away view of the workspace. */
export const rehearsals = definePlugin({
  id: "rehearsals",
  needs: [UNDO],
  uses: [ON_STAGE, JOBS, CHATS, REACH],
  extension: ({ context }) => rehearseCommands(context),
  methods: { rehearsals: () => import("./methods.js") },
});
