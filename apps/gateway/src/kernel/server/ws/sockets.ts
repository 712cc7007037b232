import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { ServerContext } from "../context.js";
import { LIMITS } from "../limits.js";
import { ClientSocket } from "./client-socket.js";
import { RunFeed } from "./run-feed.js";

const DISMISS_MS = 100;
const GOODBYE_MS = 1000;

/** All the WebSocket clients of a server. */
export class Sockets {
  readonly #context: ServerContext;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.frameBytes });
  readonly #clients = new Set<ClientSocket>();
  readonly #ticking: NodeJS.Timeout;
  #dismissing: NodeJS.Timeout | undefined;

  constructor(context: ServerContext) {
    this.#context = context;
    const { host } = context;
    const feed = new RunFeed((name, payload) => this.#announce(name, payload));
    host.news.on("event", (name, payload) => this.#announce(name, payload));
    host.runtime.subscribe((event) => {
      // A command can be over before its request has been answered, and clients expect the answer first.
      if (event.type === "result" && !event.result.turnId) setImmediate(() => feed.hear(event));
      else feed.hear(event);
    });
    this.#ticking = setInterval(() => {
      this.#announce("tick", { ts: Date.now() });
      for (const client of this.#clients) client.check();
    }, LIMITS.tickMs);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const client = new ClientSocket(this.#context, socket, request);
      this.#clients.add(client);
      socket.on("close", () => this.#clients.delete(client));
    });
  }

  /** From now on, a client is sent away as soon as it waits for no answer. */
  drain(): void {
    this.#dismissing = setInterval(() => {
      for (const client of this.#clients) if (client.isIdle) client.dismiss();
    }, DISMISS_MS);
  }

  async close(): Promise<void> {
    clearInterval(this.#ticking);
    clearInterval(this.#dismissing);
    const sockets = [...this.#server.clients];
    for (const client of this.#clients) client.dismiss();
    const signal = AbortSignal.timeout(GOODBYE_MS);
    await Promise.all(
      sockets.map((socket) => once(socket, "close", { signal }).catch(() => socket.terminate())),
    );
    this.#server.close();
  }

  #announce(name: string, payload: unknown): void {
    for (const client of this.#clients) client.announce(name, payload);
  }
}
