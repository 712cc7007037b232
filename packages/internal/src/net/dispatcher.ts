import { Agent, type Dispatcher, Pool, ProxyAgent } from "undici";
import { credentialsOf, proxyFor } from "../proxy/index.js";

let shared: Dispatcher | undefined;

/** Chooses for each origin, so a redirect may lead from a proxied host to a direct one. */
export function dispatcher(): Dispatcher {
  shared ??= new Agent({
    factory(origin, options) {
      const proxy = proxyFor(new URL(origin));
      return proxy ? through(proxy) : new Pool(origin, options);
    },
  });
  return shared;
}

export function through(proxy: URL): Dispatcher {
  return new ProxyAgent({ uri: proxy.origin, headers: credentialsOf(proxy), proxyTunnel: false });
}
