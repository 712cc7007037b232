import { lookup } from "node:dns/promises";
import { OpenClawError } from "@openclaw/core";
import { bareHost, proxyFor } from "@openclaw/internal/proxy";
import ipaddr from "ipaddr.js";

/** Gives every address of a host name. */
export type Resolver = (host: string) => Promise<string[]>;

export const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map((entry) => entry.address);

export function isPublic(address: string): boolean {
  // `process` unwraps an IPv4 address that is dressed as IPv6.
  const parsed = ipaddr.process(address);
  return (
    parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3")))
  );
}

/** Names that only a company's or a home's own DNS can know. */
const INNER_NAME =
  /^[^.]+\.?$|\.(internal|intranet|local|localhost|localdomain|lan|corp|home|home\.arpa)\.?$/;

/** Behind a proxy, this machine may be unable to look outside names up. There are no addresses then, and the name decides. */
export async function placeOf(
  url: URL,
  resolve: Resolver,
): Promise<{ addresses: string[]; isPrivate: boolean }> {
  // The URL parser has already turned spellings such as 0x7f.1 into plain addresses.
  const host = bareHost(url);
  try {
    const addresses = ipaddr.isValid(host) ? [host] : await resolve(host);
    return { addresses, isPrivate: !addresses.every(isPublic) };
  } catch (error) {
    if (proxyFor(url)) return { addresses: [], isPrivate: INNER_NAME.test(host) };
    throw error;
  }
}

/** The addresses that a request for this URL may go to. One private address among them refuses all. */
export async function vetAddresses(
  url: URL,
  resolve: Resolver,
  allowed: readonly string[],
): Promise<string[]> {
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    throw new OpenClawError("invalid_url", `Only http and https can be fetched, not ${url.protocol}`);
  }
  const { addresses, isPrivate } = await placeOf(url, resolve);
  const exempt = allowed.some((name) => [url.hostname, url.host].includes(name.toLowerCase()));
  if (exempt || !isPrivate) return addresses;
  throw new OpenClawError(
    "private_address",
    `${url.host} is a private address. The owner can list it in tools.web.fetch.allowPrivateHosts.`,
  );
}
