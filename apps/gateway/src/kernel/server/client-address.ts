import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";

/** The nearest address that is no trusted proxy. A client can write anything to the left of that. */
export function clientAddress(
  { socket, headers }: IncomingMessage,
  trustedProxies: readonly string[] = [],
): string {
  let address = socket.remoteAddress ?? "";
  if (trustedProxies.length === 0) return address;
  const trusted = new BlockList();
  for (const entry of trustedProxies) {
    const [network = "", bits] = entry.split("/");
    const widest = isIP(network) === 6 ? 128 : 32;
    if (isIP(network) && (bits === undefined || (/^\d+$/.test(bits) && Number(bits) <= widest)))
      trusted.addSubnet(network, Number(bits ?? widest), familyOf(network));
  }
  const hops = String(headers["x-forwarded-for"] ?? headers["x-real-ip"] ?? "").split(",");
  while (trusted.check(address, familyOf(address))) {
    // Some proxies add the client's port.
    const next =
      hops
        .pop()
        ?.trim()
        .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2") ?? "";
    if (!isIP(next)) break;
    address = next;
  }
  return address;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
