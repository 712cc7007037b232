import type { PluginContext } from "../../plugin.js";
import { definePlugin, provide } from "../../plugin.js";
import { MEDIA } from "../media/api.js";
import { NEWEST_SESSIONS } from "./api.js";

/** Listing, following, copying and mending sessions. */
export const sessions = definePlugin({
  id: "sessions",
  uses: [MEDIA],
  provides: [
    provide(
      NEWEST_SESSIONS,
      (context: PluginContext) =>
        async (...which) =>
          (await import("./newest-sessions.js")).newestSessions(context, ...which),
    ),
  ],
  methods: {
    sessions: () => import("./methods.js"),
    "sessions.archives": () => import("./archives.js"),
    "sessions.files": () => import("./files.js"),
    "sessions.follow": () => import("./follow.js"),
  },
  checks: () => import("./checks.js"),
});
