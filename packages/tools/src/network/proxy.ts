import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { messageOf, OpenClawError } from "@openclaw/core";
import { credentialsOf, proxyFor } from "@openclaw/internal/proxy";

/** Opens the connection that a command asks for, or throws. `what` is as much of the request as can be seen. */
export type Dial = (host: string, port: number, what: string | undefined) => Promise<Socket>;

/** An HTTP proxy that decides nothing itself. Give it sockets through its `connection` event. */
export function proxyServer(dial: Dial): Server {
  // A request may wait for the owner's answer, and an upload may be slow.
  return createServer({ requestTimeout: 0 }, (incoming, response) =>
    forward(dial, incoming, response).catch((error: unknown) => {
      response.writeHead(statusOf(error), { connection: "close" }).end(`${messageOf(error)}\n`);
    }),
  ).on("connect", (incoming, client, head) =>
    tunnel(dial, incoming, client, head).catch((error: unknown) =>
      client.end(`HTTP/1.1 ${statusOf(error)} Refused\r\n\r\n`),
    ),
  );
}

async function forward(dial: Dial, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = URL.parse(incoming.url ?? "");
  if (url?.protocol !== "http:")
    throw new OpenClawError("invalid_url", "This is a proxy. Give it a whole http URL.");
  const socket = await dial(url.hostname, Number(url.port || 80), `${incoming.method} ${url.href}`);
  const { "proxy-connection": _, "proxy-authorization": __, ...given } = incoming.headers;
  const onward = proxyFor(url);
  // Another Host could name another site that shares the address.
  const headers = { ...given, host: url.host, connection: "close", ...(onward && credentialsOf(onward)) };
  const path = (onward ? url.origin : "") + url.pathname + url.search;
  const outgoing = request(
    { method: incoming.method, path, headers, createConnection: () => socket },
    (reply) => {
      response.writeHead(reply.statusCode ?? 502, reply.rawHeaders);
      pipeline(reply, response, () => socket.destroy());
    },
  );
  response.on("close", () => socket.destroy());
  incoming.pipe(outgoing.on("error", () => response.destroy()));
}

async function tunnel(dial: Dial, incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
  client.on("error", () => {});
  const url = new URL(`https://${incoming.url}`);
  const socket = await dial(url.hostname, Number(url.port || 443), undefined);
  client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
  socket.write(head);
  pipeline(client, socket, () => {});
  pipeline(socket, client, () => socket.destroy());
}

function statusOf(error: unknown): number {
  return OpenClawError.is(error) ? 403 : 502;
}
