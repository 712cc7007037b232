import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { messageOf, OpenClawError } from "@openclaw/core";
import { isGrantedHost, portOf } from "../access/reach.js";
import { connectOnward, dialled } from "../network/onward.js";
import { proxyServer } from "../network/proxy.js";
import type { BuiltinOptions } from "../options.js";
import { systemResolver, vetAddresses } from "../web/addresses.js";
import type { BrowserSettings } from "./options.js";

/** The browser's own calls to its maker are pointed at this name, and end here. */
export const NOWHERE = "nowhere.invalid";

const KEPT_REFUSALS = 50;

export interface Rules {
  tools: BuiltinOptions;
  /** Granted hosts, which may be private ones. */
  hosts: readonly string[];
  settings: BrowserSettings;
}

/** The addresses that the browser may reach for this URL, or a refusal. */
export async function vet(url: URL, { tools, hosts, settings }: Rules): Promise<string[]> {
  const isIn = (names: readonly string[]): boolean =>
    isGrantedHost(
      names.map((name) => name.toLowerCase()),
      url.hostname,
      portOf(url),
    );
  const { hostnameAllowlist = [], blockedHostnames = [] } = settings.ssrfPolicy ?? {};
  if (isIn(blockedHostnames) || (hostnameAllowlist.length > 0 && !isIn(hostnameAllowlist)))
    throw new OpenClawError("host_denied", `browser.ssrfPolicy does not allow ${url.host}.`);
  const { allowPrivateHosts = [] } = {
    ...tools.config.global?.web?.fetch,
    ...tools.config.agent?.web?.fetch,
  };
  return vetAddresses(url, tools.resolveHost ?? systemResolver, isIn(hosts) ? [url.host] : allowPrivateHosts);
}

/**
 * The browser's only way out. Unlike a hook in the page, a proxy also sees redirects, workers and WebSockets, and it
 * connects to the very address that it checked.
 */
export class Gate {
  rules: Rules;
  /** Throws for an address that is refused for a further reason. */
  readonly #narrow: (url: URL) => void;
  readonly #open = new Map<Socket, URL>();
  readonly #refusals = new Map<string, string>();
  readonly #server = proxyServer((...target) => this.#dial(dialled(...target)));

  constructor(rules: Rules, narrow: (url: URL) => void = () => {}) {
    this.rules = rules;
    this.#narrow = narrow;
  }

  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1").unref(), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Why the latest connection to this address's host was refused or failed, if it was. */
  refusalOf(url: URL): string | undefined {
    return this.#refusals.get(keyOf(url));
  }

  /** Hangs up on the hosts that would no longer be let through. */
  recheck(): void {
    for (const [socket, url] of this.#open) {
      try {
        this.#narrow(url);
      } catch {
        socket.destroy();
      }
    }
  }

  close(): void {
    this.#server.close().closeAllConnections();
    for (const socket of this.#open.keys()) socket.destroy();
  }

  async #dial(url: URL): Promise<Socket> {
    try {
      if (url.hostname === NOWHERE) throw new OpenClawError("host_denied", "There is no such host.");
      this.#narrow(url);
      const socket = await connectOnward(url, await vet(url, this.rules));
      this.#refusals.delete(keyOf(url));
      this.#open.set(socket, url);
      return socket.on("error", () => {}).once("close", () => this.#open.delete(socket));
    } catch (error) {
      const [oldest = ""] = this.#refusals.keys();
      if (this.#refusals.size >= KEPT_REFUSALS) this.#refusals.delete(oldest);
      this.#refusals.set(keyOf(url), messageOf(error) || `${url.host} cannot be reached.`);
      throw error;
    }
  }
}

export function keyOf(url: URL): string {
  return `${url.hostname}:${portOf(url)}`;
}
