import { definePlugin } from "../../plugin.js";
import { SWITCHING } from "../switching/api.js";

/** One checked archive of the state directory. */
export const backup = definePlugin({
  id: "backup",
  uses: [SWITCHING],
  methods: { backup: () => import("./methods.js") },
});
