import { once } from "node:events";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { bareHost, connectTo, proxyFor, tunnel } from "@openclaw/internal/proxy";
import { portOf } from "../access/reach.js";

/** What a `Dial` is asked for, as an address. A tunnel counts as https. */
export function dialled(host: string, port: number, request: string | undefined): URL {
  return new URL(`${request ? "http" : "https"}://${host}:${port}`);
}

/** Connects to a host that has been vetted. For plain HTTP behind a company's proxy, the other end is that proxy. */
export async function connectOnward(url: URL, addresses: readonly string[]): Promise<Socket> {
  const proxy = proxyFor(url);
  if (proxy)
    return url.protocol === "http:" ? connectTo(proxy) : tunnel(proxy, `${url.hostname}:${portOf(url)}`);
  const socket = connect({
    host: bareHost(url),
    port: portOf(url),
    lookup: pinnedTo(addresses),
    allowHalfOpen: true,
  });
  await once(socket, "connect");
  return socket;
}

/** Connects to the addresses that were checked. A second look-up could be answered differently. */
export function pinnedTo(addresses: readonly string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_host, options, done) => {
    if (options.all) done(null, all);
    else done(null, all[0]?.address ?? "", all[0]?.family);
  };
}
