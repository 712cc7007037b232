import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import { GRANTS } from "../access/api.js";
import type { Context } from "./config.js";
import { browserOf, offeredIn } from "./extension.js";

export const methods = {
  /** Closes an agent's browser. Its next call starts it again. */
  "browser.stop": method("write", agentParam, async ({ agentId }, context: Context) => {
    await offeredIn(context)
      .get((await context.agent(agentId)).agent.id)
      ?.close();
    return { ok: true };
  }),

  /** Shows an agent's profile on the gateway's screen. Replies once it is open, and again once it has been closed. */
  "browser.login": method(
    "admin",
    { ...agentParam, url: z.string() },
    async ({ agentId, url }, context: Context, call) => {
      const parts = await context.agent(agentId);
      await offeredIn(context).get(parts.agent.id)?.close();
      const grants = (await context.find(GRANTS)?.list(parts)) ?? [];
      const hosts = grants.filter(({ kind }) => kind === "host").map(({ target }) => target);
      const onOpen = (): void => call.accept({ status: "accepted" });
      await (await browserOf(parts)).signIn({ address: url, hosts }, call.signalFor("browser.login"), onOpen);
      return { ok: true, agentId: parts.agent.id, enabled: parts.settings.browser?.enabled ?? false };
    },
  ),

  /** Closes the window that this client opened with `browser.login`. */
  "browser.login.done": method("admin", {}, async (_, _context: Context, call) => {
    call.stop("browser.login");
    return { ok: true };
  }),
};
