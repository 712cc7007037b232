import type { Exchange, PluginContext } from "../../plugin.js";

/** To an OpenAI client, each agent is a model. */
export async function handle(exchange: Exchange, context: PluginContext): Promise<void> {
  const { agents } = await context.agents.roster();
  const ids = new Set(["openclaw", "openclaw/default", ...agents.map(({ id }) => `openclaw/${id}`)]);
  exchange.sendJson({
    object: "list",
    data: [...ids].map((id) => ({ id, object: "model", created: 0, owned_by: "openclaw" })),
  });
}
