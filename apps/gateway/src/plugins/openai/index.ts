import * as z from "zod";
import { definePlugin, type PluginContext, Refusal, type Route } from "../../plugin.js";

const endpoint = z.object({ enabled: z.boolean().optional() }).optional();
const endpoints = z.object({ chatCompletions: endpoint, responses: endpoint });
const config = z.object({
  gateway: z.object({ http: z.object({ endpoints: endpoints.optional() }).optional() }).optional(),
});

type Endpoint = keyof z.infer<typeof endpoints>;

/** A route that exists only while one of some endpoints is enabled. */
function route(
  method: "GET" | "POST",
  path: string,
  needs: Endpoint[],
  load: () => Promise<Pick<Route<PluginContext>, "handle">>,
): Route<PluginContext<z.infer<typeof config>>> {
  let loading: ReturnType<typeof load> | undefined;
  return {
    path,
    async handle(exchange, context) {
      const enabled = (await context.settings()).gateway?.http?.endpoints;
      if (!needs.some((name) => enabled?.[name]?.enabled))
        throw new Refusal(
          404,
          "endpoint_disabled",
          `${path} is off. Set gateway.http.endpoints.${needs[0]}.enabled to true.`,
        );
      exchange.expect(method);
      loading ??= load();
      await (await loading).handle(exchange, context);
    },
  };
}

/** The agents as models, for clients of OpenAI's APIs. */
export const openai = definePlugin({
  id: "openai",
  config,
  routes: [
    route("GET", "/v1/models", ["chatCompletions", "responses"], () => import("./models.js")),
    route("POST", "/v1/chat/completions", ["chatCompletions"], () => import("./chat-completions.js")),
    route("POST", "/v1/responses", ["responses"], () => import("./responses.js")),
  ],
});
