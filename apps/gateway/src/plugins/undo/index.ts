import type { PluginContext } from "../../plugin.js";
import { definePlugin, provide } from "../../plugin.js";
import { REACH } from "../tools/api.js";
import { ON_CHANGE, UNDO } from "./api.js";
import { undoCommands } from "./commands.js";
import { commandRecorder, recordChange } from "./recording.js";

/** Records what turns change, so that it can be taken back. */
export const undo = definePlugin({
  id: "undo",
  uses: [REACH, ON_CHANGE],
  provides: [
    provide(UNDO, ({ partsOf }: PluginContext) => ({
      record: (view, ...change) => recordChange(partsOf(view), ...change),
      recorder: async (view) => (await import("./recorder.js")).recorderOf(partsOf(view)),
      takeBack: async (view, id) => (await import("./take-back.js")).undoTurn(partsOf(view), { id }),
      tell: async (view, ...news) => (await import("./take-back.js")).tell(partsOf(view), ...news),
    })),
  ],
  extension: (parts) => ({ ...commandRecorder(parts), commands: undoCommands(parts.context) }),
  methods: { changes: () => import("./methods.js") },
  records: async () => (await import("@openclaw/changes")).CHANGE_RECORDS,
});
