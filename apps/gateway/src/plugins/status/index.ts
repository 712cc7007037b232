import { definePlugin } from "../../plugin.js";
import { GRANTS } from "../access/api.js";
import { CHATS } from "../channels/api.js";
import { CONTAINMENT } from "../containment/api.js";
import { JOBS } from "../schedules/api.js";
import { NEWEST_SESSIONS } from "../sessions/api.js";
import { PROTECTION } from "../tools/api.js";

/** How the agents and the gateway are doing, and what they have spent. */
export const status = definePlugin({
  id: "status",
  needs: [NEWEST_SESSIONS],
  uses: [GRANTS, CONTAINMENT, CHATS, JOBS, PROTECTION],
  methods: {
    health: () => import("./health.js"),
    status: () => import("./status.js"),
    usage: () => import("./usage.js"),
  },
});
