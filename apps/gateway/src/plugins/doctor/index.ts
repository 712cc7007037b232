import { definePlugin } from "../../plugin.js";
import { SWITCHING } from "../switching/api.js";

/** Runs the checks of all plugins, and mends what is safe to mend. */
export const doctor = definePlugin({
  id: "doctor",
  uses: [SWITCHING],
  methods: { doctor: () => import("./methods.js") },
  checks: () => import("./checks.js"),
});
