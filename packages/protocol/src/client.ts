import type { ErrorShape, RequestFrame, ResponseFrame, ServerFrame } from "./frames.js";

/** The methods and events of a gateway, by name. `@openclaw/gateway` exports its own as `Api`. */
export interface ApiShape {
  methods: Record<string, { params: unknown; result: unknown }>;
  events: Record<string, unknown>;
}

export interface RequestOptions {
  /** For a method that replies twice, such as `agent`. This gets the first reply, and the promise the second. */
  onAccepted?(payload: unknown): void;
}

export interface Client<Api extends ApiShape = ApiShape> {
  /** Rejects with a `GatewayError`. */
  request<Name extends keyof Api["methods"] & string>(
    method: Name,
    params: Api["methods"][Name]["params"],
    options?: RequestOptions,
  ): Promise<Api["methods"][Name]["result"]>;
  /** Gives a function that stops listening. */
  on<Name extends keyof Api["events"] & string>(
    event: Name,
    listener: (payload: Api["events"][Name]) => void,
  ): () => void;
  close(): Promise<void>;
}

/** Carries frames to a gateway and back: a socket, or plain calls when it runs in the same process. */
export type Transport = (client: { receive(frame: ServerFrame): void; closed(reason: string): void }) => {
  send(frame: RequestFrame): void;
  close(): Promise<void>;
};

export class GatewayError extends Error {
  override readonly name: string = "GatewayError";
  readonly code: string;
  readonly details: ErrorShape["details"];

  constructor({ code, message, details }: ErrorShape) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function createClient<Api extends ApiShape>(transport: Transport): Client<Api> {
  const awaited = new Map<string, (frame: Pick<ResponseFrame, "ok" | "payload" | "error">) => void>();
  const listeners = new Set<{ event: string; listener(payload: never): void }>();
  let lastId = 0;
  let gone: ErrorShape | undefined;

  const link = transport({
    receive(frame) {
      if (frame.type === "res") awaited.get(frame.id)?.(frame);
      else
        for (const { event, listener } of listeners)
          if (event === frame.event) listener(frame.payload as never);
    },
    closed(reason) {
      gone = { code: "UNAVAILABLE", message: reason, details: { reason: "disconnected" } };
      for (const settle of awaited.values()) settle({ ok: false, error: gone });
    },
  });

  return {
    close: () => link.close(),
    on(event, listener) {
      const entry = { event, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    request: (method, params, { onAccepted } = {}) =>
      new Promise((resolve, reject) => {
        if (gone) throw new GatewayError(gone);
        const id = String(++lastId);
        awaited.set(id, ({ ok, payload, error }) => {
          if (ok && onAccepted && isAcceptance(payload)) return onAccepted(payload);
          awaited.delete(id);
          if (ok) resolve(payload);
          else reject(new GatewayError(error ?? { code: "UNAVAILABLE", message: `${method} failed.` }));
        });
        link.send({ type: "req", id, method, params });
      }),
  };
}

function isAcceptance(payload: unknown): boolean {
  return (
    typeof payload === "object" && payload !== null && "status" in payload && payload.status === "accepted"
  );
}
