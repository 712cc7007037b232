import { definePlugin } from "../../plugin.js";

/** Running past turns and saved checks again, and showing the request behind a reply. */
export const replay = definePlugin({
  id: "replay",
  methods: { replay: () => import("./methods.js"), steps: () => import("./steps.js") },
});
