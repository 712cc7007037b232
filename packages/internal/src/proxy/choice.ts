import { BlockList, isIP } from "node:net";

type Env = Record<string, string | undefined>;

const LOOPBACK = ["localhost", "127.0.0.0/8", "::1", "0.0.0.0"];

/** The proxy that the environment names for an address, as curl reads it. Loopback always goes direct. */
export function proxyFor(url: URL, env: Env = process.env): URL | undefined {
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || "").trim();
  const isSecure = url.protocol === "https:" || url.protocol === "wss:";
  const own = isSecure ? "https_proxy" : "http_proxy";
  // ALL_PROXY often names a SOCKS server that is meant for other programs.
  const given = read(own) || read("all_proxy").replace(/^socks.*/i, "");
  if (!given) return undefined;
  const host = bareHost(url).replace(/\.$/, "");
  const port = url.port || (isSecure ? "443" : "80");
  const exceptions = [
    ...LOOPBACK,
    ...read("no_proxy")
      .toLowerCase()
      .split(/[\s,]+/),
  ];
  if (exceptions.some((entry) => covers(entry, host, port))) return undefined;
  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (proxy?.protocol === "http:" || proxy?.protocol === "https:") return proxy;
  // The value is not repeated, since it may hold a password.
  throw new Error(
    `${own.toUpperCase()} has to be an http or https address, such as http://proxy.example:3128.`,
  );
}

/** An entry is `*`, a domain with its subdomains, an address or a range, and may end in a port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [, named = entry, only = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  const [name = "", bits] = named.replace(/^\*?\.|\.$|[[\]]/g, "").split("/");
  if (!name || only !== port) return false;
  if (!isIP(name) || !isIP(host)) return !isIP(host) && (host === name || host.endsWith(`.${name}`));
  const widest = isIP(name) === 6 ? 128 : 32;
  if (bits !== undefined && !(/^\d+$/.test(bits) && Number(bits) <= widest)) return false;
  const range = new BlockList();
  range.addSubnet(name, Number(bits ?? widest), familyOf(name));
  return range.check(host, familyOf(host));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

export function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, "");
}

/** The header that signs in to a proxy, if its address holds a name. */
export function credentialsOf({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const pair = process.getBuiltinModule("node:querystring").unescape(`${username}:${password}`);
  return { "proxy-authorization": `Basic ${Buffer.from(pair).toString("base64")}` };
}
