import { definePlugin } from "../../plugin.js";
import { CHATS } from "../channels/api.js";

/** What another agent may do through `openclaw mcp serve`, beyond reading. Its words are outside text. */
export const callers = definePlugin({
  id: "callers",
  uses: [CHATS],
  methods: { callers: () => import("./methods.js") },
});
