import { definePlugin } from "../../plugin.js";
import { CHATS } from "../channels/api.js";
import { MEDIA } from "../media/api.js";
import { RUNNING_SUBAGENTS } from "../subagents/api.js";
import { SWITCHING } from "../switching/api.js";

/** Talking to an agent from a client. */
export const chat = definePlugin({
  id: "chat",
  uses: [MEDIA, CHATS, RUNNING_SUBAGENTS, SWITCHING],
  methods: {
    agent: () => import("./agent-methods.js"),
    chat: () => import("./methods.js"),
    prompt: () => import("./prompt.js"),
  },
});
