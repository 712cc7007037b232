import { definePlugin } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { JOBS } from "../schedules/api.js";
import { WORKSPACES } from "../workspace/api.js";

/** Adding and deleting agents, choosing their models, and the first set-up. */
export const agents = definePlugin({
  id: "agents",
  uses: [CHATS, JOBS, WORKSPACES],
  methods: {
    agents: () => import("./methods.js"),
    models: () => import("./models.js"),
    setup: () => import("./setup.js"),
  },
  checks: () => import("./checks.js"),
});
