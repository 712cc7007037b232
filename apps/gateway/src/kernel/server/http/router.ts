import type { IncomingMessage, ServerResponse } from "node:http";
import { canWriteIn } from "@openclaw/fs-storage";
import { stackOf, unsetVariableIn } from "@openclaw/internal";
import { type Exchange, Refusal } from "../../contract/route.js";
import type { ServerContext } from "../context.js";
import { bearerOf, describeError, readJson, sendEvent, sendJson } from "./reply.js";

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
      context.host.log("error", `A request failed: ${error.message}`, { stack: stackOf(failure) });
    if (response.headersSent) return void response.destroy();
    const retryAfterMs = failure instanceof Refusal && failure.details.retryAfterMs;
    if (retryAfterMs) response.setHeader("retry-after", Math.ceil(Number(retryAfterMs) / 1000));
    // SDKs repeat a 5xx by default. The runtime has done its own retries, and a repeat would be a second turn to pay for.
    if (status !== 503) response.setHeader("x-should-retry", "false");
    sendJson(response, status, { ok: false, error });
  }
  if (response.statusCode === 401 && request.headers.authorization)
    context.host.log("warn", "Refused a request with a wrong token.", {
      address: context.guard.addressOf(request),
    });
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
  guard.checkPlace(request, loaded);
  await host.plugins.follow(loaded);
  const routes = host.plugins.active.flatMap(
    ({ plugin, context }) => plugin.routes?.map((route) => ({ route, context })) ?? [],
  );
  const found =
    routes.find(({ route }) => route.path === path) ??
    routes.find(
      ({ route, context }) => typeof route.path === "function" && route.path(path, loaded, context),
    );
  if (!found && path !== "/metrics") throw new Refusal(404, "not_found", `There is nothing at ${path}.`);
  if (!found?.route.open) guard.checkSecret(request, [bearerOf(request)], loaded);

  const exchange: Exchange = {
    request,
    response,
    path,
    expect(method) {
      if (request.method !== method) throw new Refusal(405, "method_not_allowed", `${path} takes ${method}.`);
    },
    expectToken(expected, header = "") {
      const given = [bearerOf(request), request.headers[header]?.toString()];
      guard.checkAgainst(request, given, unsetVariableIn(expected) ? undefined : expected, "token");
    },
    readJson: (schema, maxBytes) => readJson(request, schema, maxBytes),
    sendJson: (body, status = 200) => sendJson(response, status, body),
    sendEvent: (data, name) => sendEvent(response, data, name),
    describe: (error) => describeError(error).error,
  };
  if (found) return found.route.handle(exchange, found.context);
  exchange.expect("GET");
  sendMetrics(context, response);
}

function sendMetrics({ metrics, host }: ServerContext, response: ServerResponse): void {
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
