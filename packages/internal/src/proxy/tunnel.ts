import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { connect as connectSecurely } from "node:tls";
import { bareHost, credentialsOf } from "./choice.js";

const PATIENCE_MS = 30_000;

/** A connection to the proxy itself. */
export async function connectTo(proxy: URL): Promise<Socket> {
  const host = bareHost(proxy);
  const isSecure = proxy.protocol === "https:";
  const socket = isSecure
    ? connectSecurely({ host, port: Number(proxy.port || 443), servername: isIP(host) ? undefined : host })
    : connect({ host, port: Number(proxy.port || 80) });
  try {
    await once(socket, isSecure ? "secureConnect" : "connect", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return socket;
  } catch (error) {
    socket.destroy();
    throw new Error(`the proxy ${proxy.host} cannot be reached (${(error as Error).message})`);
  }
}

/** A connection through the proxy to `host:port`. The proxy looks the name up. */
export async function tunnel(proxy: URL, authority: string): Promise<Socket> {
  const socket = await connectTo(proxy);
  const headers = { host: authority, ...credentialsOf(proxy) };
  const asking = request({
    method: "CONNECT",
    path: authority,
    headers,
    createConnection: () => socket,
  }).end();
  try {
    const [{ statusCode }, , head] = await once(asking, "connect", {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (statusCode === 407)
      throw new Error("it wants a name and password, as in http://name:password@host:port");
    if (statusCode !== 200) throw new Error(`it answered ${statusCode}`);
    if (head.length > 0) socket.unshift(head);
    return socket;
  } catch (error) {
    asking.on("error", () => {});
    socket.destroy();
    throw new Error(`the proxy ${proxy.host} did not connect to ${authority}: ${(error as Error).message}`);
  }
}
