import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 10 });

/** A bare WebSocket client that keeps every frame. `params` may be a function of the challenge. */
export async function rawClient(gateway, params = {}, options = {}) {
  const socket = new WebSocket(gateway.ws, options);
  onTestFinished(() => socket.terminate());
  const frames = [];
  let lastId = 0;
  socket.on("message", (data) => frames.push(JSON.parse(data)));
  const client = {
    socket,
    frames,
    closed: once(socket, "close").then(
      ([code]) => code,
      () => undefined,
    ),
    events: (name) => frames.filter(({ event }) => event === name).map(({ payload }) => payload),
    event: (name, matches = () => true) => until(() => client.events(name).find(matches)),
    request(method, given = {}) {
      const id = String(++lastId);
      socket.send(JSON.stringify({ type: "req", id, method, params: given }));
      return until(() => frames.find((frame) => frame.id === id));
    },
    send: (message, idempotencyKey = message, sessionKey = "main") =>
      client.request("chat.send", { sessionKey, message, idempotencyKey }),
  };
  const challenge = await client.event("connect.challenge");
  client.hello = await client.request("connect", {
    minProtocol: 4,
    maxProtocol: 4,
    client: { id: "gateway-client", version: "1", platform: "linux", mode: "backend" },
    role: "operator",
    scopes: ["operator.admin"],
    auth: { token: gateway.token },
    ...(typeof params === "function" ? params(challenge) : params),
  });
  return client;
}
