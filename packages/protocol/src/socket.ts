import { type ApiShape, type Client, createClient, GatewayError } from "./client.js";
import type { ConnectParams, HelloOk } from "./handshake.js";

const HANDSHAKE_MS = 15_000;

/** As much of a WebSocket as the client needs. The browser's, Node 22's and the `ws` package's all fit. */
export interface Socket {
  send(data: string): void;
  close(): void;
  addEventListener(type: "message" | "close" | "error", listener: (event: unknown) => void): void;
}

export interface ConnectOptions {
  url: string;
  /** The gateway's token or password. */
  token?: string | undefined;
  /** Needed where there is no global one, as in Node 20. */
  WebSocket?: new (
    url: string,
  ) => Socket;
  client?: Partial<ConnectParams["client"]>;
  scopes?: string[];
  caps?: string[];
  /** Called when a connection that had been accepted ends, whoever ended it. */
  onClose?(): void;
}

/** Connects to a gateway and completes the handshake. Rejects with a `GatewayError`. It does not reconnect. */
export async function connect<Api extends ApiShape = ApiShape>(
  options: ConnectOptions,
): Promise<Client<Api> & { hello: HelloOk }> {
  const { url, token, WebSocket = globalThis.WebSocket, scopes = ["operator.admin"], caps = [] } = options;
  if (!WebSocket) {
    const message =
      "This runtime has no WebSocket. Pass the one from the `ws` package as the `WebSocket` option.";
    throw new GatewayError({ code: "INVALID_REQUEST", message });
  }
  const socket: Socket = new WebSocket(url);
  const timer = setTimeout(() => socket.close(), HANDSHAKE_MS);
  const ended = new Promise<void>((resolve) => socket.addEventListener("close", () => resolve()));
  // A `close` follows every `error`, but without a listener `ws` would throw.
  socket.addEventListener("error", () => {});

  const client = createClient<ApiShape>(({ receive, closed }) => {
    socket.addEventListener("message", (event) => {
      if (typeof event === "object" && event !== null && "data" in event)
        receive(JSON.parse(String(event.data)));
    });
    void ended.then(() => closed(`The connection to the gateway at ${url} was lost.`));
    return {
      send: (frame) => socket.send(JSON.stringify(frame)),
      close() {
        socket.close();
        return ended;
      },
    };
  });

  try {
    await new Promise((resolve, reject) => {
      client.on("connect.challenge", resolve);
      const message = `No gateway answers at ${url}. Start one with \`openclaw gateway\`.`;
      void ended.then(() =>
        reject(new GatewayError({ code: "UNAVAILABLE", message, details: { reason: "unreachable" } })),
      );
    });
    const identity = {
      id: "gateway-client",
      mode: "backend",
      version: "1",
      platform: "js",
      ...options.client,
    };
    const params = {
      minProtocol: 3,
      maxProtocol: 4,
      client: identity,
      role: "operator",
      scopes,
      caps,
      auth: { token, password: token },
    };
    const hello = (await client.request("connect", params)) as HelloOk;
    void ended.then(options.onClose);
    return { ...(client as Client<Api>), hello };
  } catch (error) {
    socket.close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
