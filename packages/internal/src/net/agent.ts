import http, { type ClientRequest, type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { connect } from "node:tls";
import { bareHost, credentialsOf, proxyFor, tunnel } from "../proxy/index.js";

const agents = new Map<string, http.Agent>();

/** Keeps tunnels to one origin open between requests. */
export function tunnelAgentFor(url: URL): http.Agent | undefined {
  const proxy = proxyFor(url);
  if (!proxy) return undefined;
  const key = `${proxy.href} ${url.origin}`;
  const known = agents.get(key);
  if (known) return known;
  const isSecure = url.protocol === "https:" || url.protocol === "wss:";
  const host = bareHost(url);
  const agent = new (isSecure ? https : http).Agent({ keepAlive: true, timeout: 5000 });
  agent.createConnection = (_, done) => {
    tunnel(proxy, `${url.hostname}:${url.port || (isSecure ? 443 : 80)}`).then(
      (socket) =>
        done?.(
          null,
          isSecure ? connect({ socket, host, servername: isIP(host) ? undefined : host }) : socket,
        ),
      (error) => done?.(error, undefined as never),
    );
    return undefined;
  };
  agents.set(key, agent);
  return agent;
}

/** Plain HTTP is handed to the proxy whole, since many allow tunnels to port 443 only. */
export function proxiedRequest(
  url: URL,
  options: RequestOptions & { headers: Record<string, string> },
  onResponse: (response: IncomingMessage) => void,
): ClientRequest | undefined {
  const proxy = proxyFor(url);
  if (!proxy) return undefined;
  if (url.protocol === "https:")
    return https.request(url, { ...options, agent: tunnelAgentFor(url) }, onResponse);
  const headers = { ...options.headers, host: url.host, ...credentialsOf(proxy) };
  const path = url.origin + url.pathname + url.search;
  return (proxy.protocol === "https:" ? https : http).request(
    proxy.origin,
    { ...options, headers, path },
    onResponse,
  );
}

/** Chooses for each connection whether it goes through the proxy. */
export function agentForAnyHost(): https.Agent {
  const agent = new https.Agent();
  const direct = agent.createConnection.bind(agent);
  agent.createConnection = (options, done) => {
    const proxied = tunnelAgentFor(new URL(`https://${options.host}:${options.port}`));
    return proxied ? proxied.createConnection(options, done) : direct(options, done);
  };
  return agent;
}
