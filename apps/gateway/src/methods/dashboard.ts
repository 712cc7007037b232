import { OpenClawError } from "@openclaw/core";
import { method } from "./method.js";

export const methods = {
  /** The secret goes in the fragment, which a browser sends to no server and no log. */
  "dashboard.url": method("admin", {}, async (_, host) => {
    if (!host.serving)
      throw new OpenClawError("unreachable", "No gateway is running. Start one with `openclaw gateway`.");
    const secret = await host.serving.secret();
    return { url: `${host.serving.url}/${secret ? `#token=${encodeURIComponent(secret)}` : ""}` };
  }),
};
