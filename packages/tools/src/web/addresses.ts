import { lookup } from "node:dns/promises";
import { OpenClawError } from "@openclaw/core";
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

/** The addresses that a request for this URL may go to. One private address among them refuses all. */
export async function vetAddresses(
  url: URL,
  resolve: Resolver,
  allowed: readonly string[],
): Promise<string[]> {
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    throw new OpenClawError("invalid_url", `Only http and https can be fetched, not ${url.protocol}`);
  }
  // The URL parser has already turned spellings such as 0x7f.1 into plain addresses.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = ipaddr.isValid(host) ? [host] : await resolve(host);
  const exempt = allowed.some((name) => [url.hostname, url.host].includes(name.toLowerCase()));
  if (exempt || addresses.every(isPublic)) return addresses;
  throw new OpenClawError(
    "private_address",
    `${url.host} is a private address. The owner can list it in tools.web.fetch.allowPrivateHosts.`,
  );
}
