import { type Exchange, sendJson } from "./reply.js";

/** To an OpenAI client, each agent is a model. */
export async function handle({ host, response }: Exchange): Promise<void> {
  const { agents } = await host.agents.roster();
  const ids = new Set(["openclaw", "openclaw/default", ...agents.map(({ id }) => `openclaw/${id}`)]);
  sendJson(response, 200, {
    object: "list",
    data: [...ids].map((id) => ({ id, object: "model", created: 0, owned_by: "openclaw" })),
  });
}
