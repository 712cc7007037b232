import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { messageOf, OpenClawError, type RuntimeEvent, StorageAway } from "@openclaw/core";
import { announceGateway, formatKeyPath, statePaths, valueAt } from "@openclaw/fs-storage";
import { codeOf } from "@openclaw/internal";
import type { LoadedConfig } from "../config/load.js";
import { markedIn } from "../config/marks.js";
import { secretsIn } from "../config/secrets.js";
import { Host, type KernelOptions } from "../host.js";
import type { ServerContext } from "./context.js";
import { Guard, newSecret } from "./guard.js";
import { handleRequest } from "./http/router.js";
import { LIMITS } from "./limits.js";
import { fileLog, logPath } from "./log-file.js";
import { Metrics } from "./metrics.js";
import { addressOf, authOf, isLoopback, type Overrides, refuseToStart } from "./settings.js";
import { Supervisor } from "./supervisor.js";
import type { Sockets } from "./ws/sockets.js";

const LAST_CALL_MS = 250;

export interface ServerOptions extends KernelOptions, Overrides {
  version?: string | undefined;
}

export interface RunningGateway {
  url: string;
  /** Takes no more inputs, gives running turns time to end, and stops. The rest resume at the next start. */
  close(options?: { graceMs?: number }): Promise<void>;
}

/** Serves the runtime over HTTP and WebSocket, on one port. Throws `config_invalid` when a restart would not help. */
export async function startServer(options: ServerOptions): Promise<RunningGateway> {
  let secrets: string[] = [];
  const log = fileLog(logPath(statePaths(options.env ?? process.env).stateDir), () => secrets, options.log);
  const host = await Host.open({ ...options, log });
  const first = await host.config.current();
  const onConfig = (loaded: LoadedConfig): void => {
    const marked = markedIn(host.config.schema.whole, loaded.value, (meta) => meta.secret);
    const given = [...marked.map(({ value }) => value), options.token, options.password];
    secrets = secretsIn([loaded.value, loaded.env, { secrets: given }]);
    reportConfig(host, loaded, first);
  };
  return serve(host, options, onConfig).catch(async (error: unknown) => {
    await host.close();
    throw error;
  });
}

async function serve(
  host: Host,
  options: ServerOptions,
  onConfig: (loaded: LoadedConfig) => void,
): Promise<RunningGateway> {
  const { log } = host;
  await host.guard("write");
  await reachStorage(host);
  await host.guard("start").catch(unlessAway);
  const address = addressOf(await host.config.current(), options);
  await ensureSecret(host, options, address.host);

  const context: ServerContext = {
    host,
    guard: new Guard(options),
    metrics: new Metrics(),
    version: options.version ?? "0.0.0",
    failing: new Set(["starting"]),
  };
  // Not an `import`, which from Node 22 on reads `http.WebSocket` and so loads all of `fetch`.
  const { createServer } = process.getBuiltinModule("node:http");
  const server = createServer(
    { noDelay: true },
    (request, response) => void handleRequest(context, request, response),
  );
  server.maxConnections = LIMITS.connections;
  let sockets: Promise<Sockets> | undefined;
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => {});
    sockets ??= import("./ws/sockets.js").then(({ Sockets }) => new Sockets(context));
    void sockets.then((loaded) => loaded.upgrade(request, socket, head));
  });
  const url = await listen(server, address);
  const announced = await announceGateway(host.paths.stateDir, {
    url,
    secret: context.guard.localSecret,
    pid: process.pid,
  });
  // On a database any number may serve. This machine's commands go through the first.
  if ("rival" in announced && !host.peers) {
    server.close();
    const { url: other, pid } = announced.rival;
    throw new OpenClawError(
      "gateway_running",
      `A gateway already serves ${host.paths.stateDir} at ${other} (pid ${pid}).`,
    );
  }

  const secret = async (): Promise<string | undefined> =>
    context.guard.auth(await host.config.current()).secret;
  const supervisor = new Supervisor(host, onConfig);
  host.serving = { url, secret, startedAt: Date.now(), services: () => supervisor.states() };
  host.approvals.waitsForAttendants = true;
  host.runtime.subscribe((event) => observe(context, event));
  await supervisor.start();
  for (const { agentId, sessionId, reason } of await host.runtime.start()) {
    log("warn", `Cannot resume session ${sessionId} of agent ${agentId}: ${reason}`);
  }
  await host.putOff
    .resume(host.now())
    .catch((error: unknown) => log("warn", `Cannot ask the waiting questions again: ${messageOf(error)}`));
  context.failing.delete("starting");
  log("info", `Gateway ready at ${url}`);

  const withdraw = (): void => void ("withdraw" in announced && announced.withdraw());
  const closed = new Promise((resolve) => server.once("close", resolve));

  /** Others can take the clients, the chats and the clock at once, so none of them waits for our turns to end. */
  async function stepAside(): Promise<void> {
    withdraw();
    await acceptWaiting(server);
    server.close();
    (await sockets)?.drain();
    // A request that has just come in is still taken.
    await Promise.all([supervisor.stop(), sleep(LAST_CALL_MS)]);
  }

  return {
    url,
    async close({ graceMs = LIMITS.drainMs } = {}) {
      context.failing.add("draining");
      if (host.peers) await stepAside();
      await host.runtime.close({ graceMs });
      if (!host.peers) await supervisor.stop();
      await (await sockets)?.close();
      if (server.listening) server.close();
      // The last replies are on their way. A client that does not read them is not waited for.
      const timer = setInterval(() => server.closeAllConnections(), 250);
      await closed.finally(() => clearInterval(timer));
      if (!host.peers) withdraw();
      await host.close();
      log("info", "Gateway stopped");
    },
  };
}

/** A database that is away is waited for, with `/readyz` failing. One that will never do is refused. */
async function reachStorage({ storageFailure, peers, log }: Host): Promise<void> {
  if (storageFailure) throw refuseToStart(messageOf(storageFailure));
  await peers?.join().catch((error: unknown) => {
    if (!StorageAway.is(error)) throw refuseToStart(messageOf(error));
    log("warn", messageOf(error));
  });
}

/** Closing a port resets the connections that wait at it, and Node accepts one for each turn of its loop. */
async function acceptWaiting(server: Server): Promise<void> {
  let quietTurns = 0;
  server.on("connection", () => {
    quietTurns = 0;
  });
  for (let turns = 0; quietTurns++ < 2 && turns < LIMITS.connections; turns++) await nextTurn();
}

function unlessAway(error: unknown): undefined {
  if (!StorageAway.is(error)) throw error;
}

async function ensureSecret(host: Host, overrides: Overrides, bind: string): Promise<void> {
  const auth = authOf(await host.config.current(), overrides);
  if (auth.mode === "none") {
    if (!isLoopback(bind))
      throw refuseToStart(`on ${bind} it needs a token or a password. Set gateway.auth.mode.`);
  } else if (auth.secret === undefined) {
    if (auth.mode === "password") throw refuseToStart("gateway.auth.password is not set.");
    // Gateways that start together share the token of whichever saves one first.
    const stillMissing = async (): Promise<boolean> => !authOf(await host.config.inspect(), overrides).secret;
    if (await host.config.editIf([{ path: ["gateway", "auth", "token"], value: newSecret() }], stillMissing))
      host.log("info", "Made a token and saved it as gateway.auth.token.");
  }
}

async function listen(server: Server, { host, port }: { host: string; port: number }): Promise<string> {
  await once(server.listen({ host, port, backlog: LIMITS.connections }), "listening").catch(
    (error: unknown) => {
      const cause = codeOf(error) === "EADDRINUSE" ? "the port is in use" : messageOf(error);
      throw new OpenClawError(
        "listen_failed",
        `Cannot listen on ${host}:${port}: ${cause}. Stop what is there, or choose another --port.`,
      );
    },
  );
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${(server.address() as AddressInfo).port}`;
}

function reportConfig(host: Host, loaded: LoadedConfig, first: LoadedConfig): void {
  const { ignored, warnings } = loaded;
  for (const path of ignored) host.log("warn", `Config: ${path} is an unknown key, and is ignored.`);
  for (const { path, message } of warnings) host.log("warn", `Config: ${path}: ${message}.`);
  const fixed = [first, loaded].flatMap(({ config }) =>
    markedIn(host.config.schema.whole, config, (meta) => meta.reload === "restart"),
  );
  const changed = fixed.filter(
    ({ path }) =>
      JSON.stringify(valueAt(first.config, path)) !== JSON.stringify(valueAt(loaded.config, path)),
  );
  for (const key of new Set(changed.map(({ path }) => formatKeyPath(path))))
    host.log("warn", `Config: the change to ${key} applies from the next start.`);
}

/** What people said stays in the transcripts. The log gets only how each turn went. */
function observe({ host, metrics }: ServerContext, event: RuntimeEvent): void {
  if (event.remote) return;
  metrics.observe(event);
  if (event.type !== "result") return;
  const { status, error, usage } = event.result;
  const fields = { ...event.session, status, requests: usage.requests, cost: usage.cost };
  if (status === "error") host.log("warn", `Turn failed: ${error?.message}`, fields);
  else host.log("debug", "Turn ended", fields);
}
