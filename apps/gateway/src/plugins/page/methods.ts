import { OpenClawError } from "@openclaw/core";
import { method } from "../../plugin.js";

export const methods = {
  /** The secret goes in the fragment, which a browser sends to no server and no log. */
  "dashboard.url": method("admin", {}, async (_, context) => {
    if (!context.serving)
      throw new OpenClawError("unreachable", "No gateway is running. Start one with `openclaw gateway`.");
    const secret = await context.serving.secret();
    return { url: `${context.serving.url}/${secret ? `#token=${encodeURIComponent(secret)}` : ""}` };
  }),
};
