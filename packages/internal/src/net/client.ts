import type { Agent, ClientRequest, IncomingMessage, RequestOptions } from "node:http";

// The one way out to other hosts. With no proxy variable set, it is the platform's own, and loads nothing more.

const PROXY_VARIABLES = ["https_proxy", "http_proxy", "all_proxy"].flatMap((name) => [
  name,
  name.toUpperCase(),
]);

/** What another process needs in order to find the same way out. */
export const NETWORK_VARIABLES: readonly string[] = [
  ...PROXY_VARIABLES,
  "no_proxy",
  "NO_PROXY",
  "NODE_EXTRA_CA_CERTS",
];

function hasProxy(): boolean {
  return PROXY_VARIABLES.some((name) => process.env[name]);
}

/** Takes the place of `fetch`. */
export const outgoingFetch: typeof fetch = async (input, init) => {
  if (!hasProxy()) return fetch(input, init);
  const { dispatcher } = await import("./dispatcher.js");
  return fetch(input, { ...init, dispatcher: dispatcher() } as unknown as RequestInit);
};

/** Takes the place of `request` of `node:http` and `node:https`. Give the result its listeners before the next `await`. */
export async function outgoingRequest(
  url: URL,
  options: RequestOptions & { headers: Record<string, string> },
  onResponse: (response: IncomingMessage) => void,
): Promise<ClientRequest> {
  const proxied = hasProxy() && (await import("./agent.js")).proxiedRequest(url, options, onResponse);
  // Not an `import`, which from Node 22 on reads `http.WebSocket` and so loads all of `fetch`.
  const { request } =
    url.protocol === "https:"
      ? process.getBuiltinModule("node:https")
      : process.getBuiltinModule("node:http");
  return proxied || request(url, options, onResponse);
}

/** The `agent` option for a WebSocket. Undefined when it goes direct. */
export async function socketAgentFor(url: string | URL): Promise<Agent | undefined> {
  return hasProxy() ? (await import("./agent.js")).tunnelAgentFor(new URL(url)) : undefined;
}

/** The `agent` option for a library that reaches several hosts over TLS. Undefined when no proxy is set. */
export async function httpsAgent(): Promise<Agent | undefined> {
  return hasProxy() ? (await import("./agent.js")).agentForAnyHost() : undefined;
}
