export { httpsAgent, NETWORK_VARIABLES, outgoingFetch, outgoingRequest, socketAgentFor } from "./client.js";

/** An undici dispatcher of its own for requests through one proxy. Destroy it afterwards. */
export async function dispatcherThrough(proxy: URL): Promise<import("undici").Dispatcher> {
  return (await import("./dispatcher.js")).through(proxy);
}
