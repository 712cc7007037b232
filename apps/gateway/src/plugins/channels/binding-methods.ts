import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import { bind, isFor, parseBinding } from "./bindings.js";
import type { Context } from "./config.js";

const specs = { ...agentParam, bind: z.array(z.string()).min(1) };

export const methods = {
  "agents.bindings": method("read", agentParam, async ({ agentId }, context: Context) => {
    const { settings, agent } = await context.agent(agentId);
    return (settings.bindings ?? [])
      .filter((binding) => agentId === undefined || binding.agentId === agent.id)
      .map(({ agentId, match }) => ({ agentId, match }));
  }),

  "agents.bind": method("admin", specs, async (params, context: Context) => {
    const { agent } = await context.agent(params.agentId);
    let bound = bind([], agent.id, []);
    await context.config.edit((loaded) => {
      bound = bind(context.settingsIn(loaded).bindings, agent.id, params.bind);
      return bound.changes;
    });
    return { agentId: agent.id, ...bound.report };
  }),

  /** The agent need not exist: a deleted one's bindings stay, so that its chats do not fall to another. */
  "agents.unbind": method("admin", specs, async (params, context: Context) => {
    const agentId = params.agentId ?? (await context.agent()).agent.id;
    await context.config.edit((loaded) => {
      const { bindings = [] } = context.settingsIn(loaded);
      const places = params.bind.map((spec) => {
        const at = bindings.findIndex((one) => one.agentId === agentId && isFor(one, parseBinding(spec)));
        if (at >= 0) return at;
        throw new OpenClawError(
          "binding_not_found",
          `Agent "${agentId}" is not bound to ${spec}. \`openclaw agents bindings\` lists what is.`,
        );
      });
      // From the end, so that a removal does not move the next one.
      return [...new Set(places)]
        .sort((a, b) => b - a)
        .map((at) => ({ path: ["bindings", at], value: undefined }));
    });
    return { agentId, removed: params.bind };
  }),
};
