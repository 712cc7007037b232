import { OpenClawError } from "@openclaw/core";
import { method } from "../../plugin.js";
import { CHANNEL_KINDS } from "../channels/api.js";

export const methods = {
  /** The chat apps that can be set up. */
  "dashboard.chatApps": method("read", {}, async (_, context) => ({
    ids: context.all(CHANNEL_KINDS).map(({ id }) => id),
  })),

  /** The secret goes in the fragment, which a browser sends to no server and no log. */
  "dashboard.url": method("admin", {}, async (_, context) => {
    if (!context.serving)
      throw new OpenClawError("unreachable", "No gateway is running. Start one with `openclaw gateway`.");
    const secret = await context.serving.secret();
    return { url: `${context.serving.url}/${secret ? `#token=${encodeURIComponent(secret)}` : ""}` };
  }),
};
