import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { definePlugin, type PluginContext, Refusal, type Route } from "../../plugin.js";
import { MEDIA } from "../media/api.js";

const endpoints = z.object({
  chatCompletions: setting(
    z.object({ enabled: setting(z.boolean(), "Serves this endpoint.", { default: false }) }),
    "The endpoint `/v1/chat/completions`.",
  ),
  responses: setting(
    z.object({ enabled: setting(z.boolean(), "Serves this endpoint.", { default: false }) }),
    "The endpoint `/v1/responses`.",
  ),
});
const config = z.object({
  gateway: setting(
    z.object({
      http: setting(
        z.object({ endpoints: setting(endpoints, "The OpenAI-compatible endpoints.") }),
        "Settings of the HTTP API.",
      ),
    }),
    "Settings of the gateway.",
  ),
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
  uses: [MEDIA],
  config,
  routes: [
    route("GET", "/v1/models", ["chatCompletions", "responses"], () => import("./models.js")),
    route("POST", "/v1/chat/completions", ["chatCompletions"], () => import("./chat-completions.js")),
    route("POST", "/v1/responses", ["responses"], () => import("./responses.js")),
  ],
});
