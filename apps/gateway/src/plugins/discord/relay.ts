import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { httpsAgent, socketAgentFor } from "@openclaw/internal/net";

export interface Relay {
  /** The address at which the library reaches a WebSocket, and the way back to the real one. */
  wrap(url: string): string;
  unwrap(url: string): string;
  close(): void;
}

const DIRECT: Relay = { wrap: (url) => url, unwrap: (url) => url, close() {} };

/** Discord's library takes no agent for its socket. So while a proxy is set, it connects to this on loopback. */
export async function openRelay(onError: (error: unknown) => void): Promise<Relay> {
  if (!(await httpsAgent())) return DIRECT;
  // Other programs on the machine must not get to use the proxy's password through it.
  const secret = `/${crypto.randomUUID()}/`;
  const server = createServer((_, response) => response.writeHead(404).end());
  server.on("upgrade", ({ url: path = "", headers }, client: Duplex) => {
    client.on("error", () => {});
    if (!path.startsWith(secret)) return void client.destroy();
    const [target = "", query = ""] = path.slice(secret.length).split("?");
    const { host: _, ...passed } = headers as Record<string, string>;
    pass(`${decodeURIComponent(target)}?${query}`, passed, client).catch((error: unknown) => {
      onError(error);
      client.destroy();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const prefix = `ws://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`;
  return {
    wrap: (url) => prefix + encodeURIComponent(url),
    unwrap: (url) => (url.startsWith(prefix) ? decodeURIComponent(url.slice(prefix.length)) : url),
    close: () => void server.close(),
  };
}

async function pass(address: string, headers: Record<string, string>, client: Duplex): Promise<void> {
  const url = new URL(address.replace(/^ws/, "http"));
  const { request } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  const asking = request(url, { headers, agent: await socketAgentFor(address) }, ({ statusCode }) =>
    asking.destroy(new Error(`It answered ${statusCode}.`)),
  ).end();
  const [reply, socket, head] = await once(asking, "upgrade");
  const lines = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
  client.write(head);
  pipeline(client, socket, client, () => socket.destroy());
}
