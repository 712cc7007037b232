import { type AddressInfo, isIP, type Socket } from "node:net";
import { type Deed, messageOf, OpenClawError } from "@openclaw/core";
import type { Job } from "../sandbox/executor.js";
import { isPublic, placeOf, type Resolver } from "../web/addresses.js";
import type { Namespace } from "./namespace.js";
import { connectOnward, dialled } from "./onward.js";
import { proxyServer } from "./proxy.js";

const IDLE_MS = 5 * 60_000;

/** One running command, on whose behalf the owner is asked. */
export interface NetworkUser {
  command: string;
  allow(deed: Deed): Promise<void>;
  resolve: Resolver;
}

/** The network of one session's commands: their own loopback, and a proxy for all else. */
export class SessionNetwork {
  readonly proxy: NonNullable<Job["proxy"]>;
  /** The first host that was reached. What the commands print may come from there. */
  reached: string | undefined;
  readonly #namespace: Namespace;
  readonly #users: NetworkUser[] = [];
  readonly #refusals = new Set<string>();
  readonly #onClose: () => void;
  #idle: NodeJS.Timeout | undefined;

  constructor(namespace: Namespace, onClose: () => void) {
    const { listener, enter } = namespace;
    const server = proxyServer((...target) => this.#dial(...target));
    listener
      .unref()
      .on("connection", (socket) =>
        server.emit("connection", Object.assign(socket, { allowHalfOpen: true })),
      );
    this.proxy = { port: (listener.address() as AddressInfo).port, enter };
    this.#namespace = namespace;
    this.#onClose = onClose;
  }

  /** Gives the function to call when the command has ended. */
  join(user: NetworkUser): () => void {
    clearTimeout(this.#idle);
    if (this.#users.length === 0) this.reached = undefined;
    this.#users.push(user);
    return () => {
      this.#users.splice(this.#users.indexOf(user), 1);
      if (this.#users.length === 0) this.#idle = setTimeout(() => this.close(), IDLE_MS).unref();
    };
  }

  /** Why requests were refused since the last time. Over a tunnel, a program sees only a status code. */
  takeRefusals(): string[] {
    const refusals = [...this.#refusals];
    this.#refusals.clear();
    return refusals;
  }

  close(): void {
    clearTimeout(this.#idle);
    this.#namespace.close();
    this.#onClose();
  }

  async #dial(host: string, port: number, request: string | undefined): Promise<Socket> {
    const user = this.#users.at(-1);
    if (!user) throw new OpenClawError("host_denied", "No command is running.");
    const address = host.replace(/^\[|\]$/g, "");
    const isLoopback = ["localhost", "127.0.0.1", "0.0.0.0", "::1"].includes(address);
    const own = isLoopback && port !== this.proxy.port && (await this.#namespace.connect(port));
    if (own) return own;

    const commands = this.#users.map(({ command }) => `By the command: ${command}`);
    const deed = { kind: "connect", host, port, what: [request ?? [], commands].flat().join("\n") } as const;
    const allow = (isLocal: boolean): Promise<void> =>
      user.allow({ ...deed, isLocal }).catch((error: unknown) => {
        if (this.#refusals.size < 10) this.#refusals.add(messageOf(error));
        throw error;
      });
    // Even looking a name up would tell its server something, so that comes after the decision.
    await allow(isLoopback || (isIP(address) > 0 && !isPublic(address)));
    const url = dialled(host, port, request);
    const { addresses, isPrivate } = await placeOf(url, user.resolve);
    if (isPrivate) await allow(true);
    this.reached ??= host;
    return connectOnward(url, addresses);
  }
}
