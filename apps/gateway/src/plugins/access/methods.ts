import { digest } from "@openclaw/internal";
import * as z from "zod";
import { agentParam, method, targetParams } from "../../plugin.js";
import { allGrants } from "./book.js";
import { grant, revoke } from "./granting.js";

const text = z.string().optional();

// Paths are on the gateway's machine.
export const methods = {
  "access.list": method("read", agentParam, async ({ agentId }, context) => ({
    grants: await allGrants(await context.agent(agentId)),
  })),

  "access.add": method(
    "admin",
    {
      ...agentParam,
      folder: text,
      readOnly: z.boolean().optional(),
      program: text,
      signIn: z.array(z.string()).optional(),
      host: text,
    },
    async ({ agentId, ...wish }, context) => {
      const parts = await context.agent(agentId);
      return { note: await grant(parts, wish), grants: await allGrants(parts) };
    },
  ),

  "access.remove": method("admin", { ...agentParam, id: z.string() }, async ({ agentId, id }, context) => {
    const parts = await context.agent(agentId);
    await revoke(parts, id);
    return { grants: await allGrants(parts) };
  }),

  /** Grants a folder to one session, which then works in it. With no session named, the folder has one of its own. */
  "access.here": method(
    "admin",
    { ...targetParams, folder: z.string() },
    async ({ folder, ...given }, context) => {
      const own =
        given.sessionId || given.sessionKey ? {} : { sessionKey: `here:${digest(folder).slice(0, 8)}` };
      const target = await context.agents.target({ ...given, ...own });
      const parts = await context.agent(target.agentId);
      const { sessionKey } = await context.runtime.sessions.open(target);
      await grant(parts, { folder, sessionKey });
      return { agentId: target.agentId, sessionKey };
    },
  ),
};
