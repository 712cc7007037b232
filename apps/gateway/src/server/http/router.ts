import type { IncomingMessage, ServerResponse } from "node:http";
import { canWriteIn } from "@openclaw/fs-storage";
import type { Config } from "../../config/schema.js";
import type { ServerContext } from "../context.js";
import { Refusal } from "../guard.js";
import { bearerOf, describeError, type Exchange, sendJson } from "./reply.js";

type Endpoint = keyof NonNullable<NonNullable<NonNullable<Config["gateway"]>["http"]>["endpoints"]>;

interface Route {
  method: "GET" | "POST";
  /** It exists only if one of these is enabled. */
  needs?: Endpoint[];
  load(): Promise<{ handle(exchange: Exchange): Promise<void> }>;
}

/** The routes behind the gateway's secret. Each is loaded by its first request. */
const ROUTES: Record<string, Route> = {
  "/v1/models": { method: "GET", needs: ["chatCompletions", "responses"], load: () => import("./models.js") },
  "/v1/chat/completions": {
    method: "POST",
    needs: ["chatCompletions"],
    load: () => import("./chat-completions.js"),
  },
  "/v1/responses": { method: "POST", needs: ["responses"], load: () => import("./responses.js") },
  "/tools/invoke": { method: "POST", load: () => import("./invoke.js") },
  "/metrics": { method: "GET", load: async () => ({ handle: metrics }) },
};

const handlers = new Map<Route, ReturnType<Route["load"]>>();

export async function handleRequest(
  context: ServerContext,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    await route(context, request, response);
  } catch (failure) {
    const { status, error } = describeError(failure);
    if (error.code === "internal")
      context.host.log("error", `A request failed: ${error.message}`, { stack: Object(failure).stack });
    if (response.headersSent) return void response.destroy();
    const retryAfterMs = failure instanceof Refusal && failure.details.retryAfterMs;
    if (retryAfterMs) response.setHeader("retry-after", Math.ceil(Number(retryAfterMs) / 1000));
    // SDKs repeat a 5xx by default. The runtime has done its own retries, and a repeat would be a second turn to pay for.
    if (status !== 503) response.setHeader("x-should-retry", "false");
    sendJson(response, status, { ok: false, error });
  }
  context.metrics.count("http_responses", { status: response.statusCode });
}

async function route(
  context: ServerContext,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { host, guard } = context;
  const [path = "/"] = (request.url ?? "/").split("?", 1);
  if (path === "/health" || path === "/healthz") return sendJson(response, 200, { ok: true, status: "live" });
  if (path === "/readyz") {
    const uptimeMs = Date.now() - (host.serving?.startedAt ?? Date.now());
    const canStore = host.peers ? host.peers.connected : canWriteIn(host.paths.stateDir);
    const failing = [...context.failing, ...(canStore ? [] : ["storage"])];
    const ready = failing.length === 0;
    return sendJson(response, ready ? 200 : 503, { ready, failing, uptimeMs });
  }
  const loaded = await host.config.current();
  const exchange: Exchange = { ...context, request, response, path, loaded };
  guard.checkPlace(request, loaded);

  const found = Object.hasOwn(ROUTES, path) ? ROUTES[path] : undefined;
  if (!found) {
    const isHook = path.startsWith(`${(loaded.config.hooks?.path ?? "/hooks").replace(/\/$/, "")}/`);
    return (await (isHook ? import("./hooks.js") : import("./page.js"))).handle(exchange);
  }
  guard.checkSecret(request, [bearerOf(request)], loaded);
  if (found.needs && !found.needs.some((name) => loaded.config.gateway?.http?.endpoints?.[name]?.enabled)) {
    throw new Refusal(
      404,
      "endpoint_disabled",
      `${path} is off. Set gateway.http.endpoints.${found.needs[0]}.enabled to true.`,
    );
  }
  if (request.method !== found.method)
    throw new Refusal(405, "method_not_allowed", `${path} takes ${found.method}.`);
  const loading = handlers.get(found) ?? found.load();
  handlers.set(found, loading);
  await (await loading).handle(exchange);
}

async function metrics({ metrics, host, response }: Exchange): Promise<void> {
  const gauges = {
    process_resident_memory_bytes: process.memoryUsage.rss(),
    process_start_time_seconds: Math.round(performance.timeOrigin / 1000),
    openclaw_pending_approvals: host.approvals.list().length,
    ...(host.peers && {
      openclaw_storage_connected: Number(host.peers.connected),
      openclaw_peers: host.peers.others().length,
    }),
  };
  response.writeHead(200, { "content-type": "text/plain; version=0.0.4" }).end(metrics.render(gauges));
}
