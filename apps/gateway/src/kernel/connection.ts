import { messageOf, OpenClawError } from "@openclaw/core";
import { explainDiskError } from "@openclaw/fs-storage";
import { isRecord, stackOf } from "@openclaw/internal";
import type { ErrorShape, OperatorScope, RequestFrame, ServerFrame } from "@openclaw/protocol";
import type { Call, Caller } from "./contract/method.js";
import type { ChatEvent } from "./events.js";
import type { Host } from "./host.js";

/** Failures that are no fault of the request, so that sending it again may work. */
const TRANSIENT = new Set(["storage_failed", "shutting_down", "queue_full", "internal"]);

const MAX_SPELLINGS = 1000;

export interface Link {
  channel: string;
  scopes: readonly OperatorScope[];
  protocol?: number;
  send(frame: ServerFrame): void;
}

/** Serves one client's requests, whether they come over a socket or from this process. */
export class Connection implements Caller {
  readonly channel: string;
  readonly #host: Host;
  readonly #link: Link;
  readonly #closing = new AbortController();
  readonly closed: AbortSignal = this.#closing.signal;
  readonly #held = new Map<string, () => void>();
  readonly #spellings = new Map<string, string>();
  readonly #stoppable = new Map<string, AbortController>();
  #seq = 0;

  constructor(host: Host, link: Link) {
    this.channel = link.channel;
    this.#host = host;
    this.#link = link;
  }

  async receive({ id, method: name, params }: RequestFrame, onAccepted?: () => void): Promise<void> {
    const reply = (payload: unknown): void => this.#send({ type: "res", id, ok: true, payload });
    const call: Call = {
      channel: this.channel,
      closed: this.closed,
      accept(payload) {
        reply(payload);
        onAccepted?.();
      },
      emit: (event, payload) => this.emit(event, payload),
      hold: (held, release) => this.hold(held, release),
      signalFor: (work) => this.signalFor(work),
      stop: (work) => this.stop(work),
    };
    try {
      await this.#host.refresh();
      const { method, context } = (await this.#host.plugins.method(name)) ?? {};
      if (!method || !context) throw new OpenClawError("unknown_method", `unknown method: ${name}`);
      if (!this.may(method.scope)) {
        const details = { code: "MISSING_SCOPE", missingScope: method.scope };
        const error = {
          code: this.#link.protocol === 3 ? "INVALID_REQUEST" : "FORBIDDEN",
          message: `missing scope: ${method.scope}`,
          details,
        };
        return this.#send({ type: "res", id, ok: false, error });
      }
      // What a client asked for before it left is still done, but nobody is there to read.
      if (this.closed.aborted && method.scope === "operator.read") return;
      if (method.isGuarded) await this.#host.guard("write");
      if (isRecord(params)) this.#noteSpelling(params);
      reply(await method.run(params, context, call));
      if (method.isGuarded) this.#host.news.emit("event", "changed", { by: name });
    } catch (thrown) {
      const error = explainDiskError(thrown);
      if (!OpenClawError.is(error)) this.#host.log("error", `${name} failed`, { stack: stackOf(error) });
      this.#send({ type: "res", id, ok: false, error: errorShapeOf(error) });
    }
  }

  /** Clients pick out their events by the key that they sent, whose agent `main` may stand for the default one. */
  spellingOf({ runId, sessionKey, state }: ChatEvent): string {
    const spelling = this.#spellings.get(runId) ?? sessionKey;
    if (state !== "delta") this.#spellings.delete(runId);
    return spelling;
  }

  may(scope: OperatorScope): boolean {
    const { scopes } = this.#link;
    return (
      scopes.includes(scope) ||
      scopes.includes("operator.admin") ||
      (scope === "operator.read" && scopes.includes("operator.write"))
    );
  }

  emit(event: string, payload: unknown): void {
    this.#send({ type: "event", event, payload, seq: ++this.#seq });
  }

  hold(name: string, release: (() => void) | undefined): void {
    this.#held.get(name)?.();
    this.#held.delete(name);
    if (this.closed.aborted) release?.();
    else if (release) this.#held.set(name, release);
  }

  signalFor(name: string): AbortSignal {
    const controller = this.#stoppable.get(name) ?? new AbortController();
    this.#stoppable.set(name, controller);
    return AbortSignal.any([this.closed, controller.signal]);
  }

  stop(name: string): void {
    this.#stoppable.get(name)?.abort();
    this.#stoppable.delete(name);
  }

  /** The client's turns go on without it. */
  close(): void {
    this.#closing.abort();
    for (const name of [...this.#held.keys()]) this.hold(name, undefined);
  }

  #noteSpelling({ idempotencyKey, sessionKey }: Record<string, unknown>): void {
    if (
      typeof idempotencyKey !== "string" ||
      typeof sessionKey !== "string" ||
      !/^agent:main:/.test(sessionKey)
    )
      return;
    if (this.#spellings.size < MAX_SPELLINGS) this.#spellings.set(idempotencyKey, sessionKey);
  }

  #send(frame: ServerFrame): void {
    if (!this.closed.aborted) this.#link.send(frame);
  }
}

function errorShapeOf(error: unknown): ErrorShape {
  const reason = OpenClawError.is(error) ? error.code : "internal";
  return {
    code: TRANSIENT.has(reason) ? "UNAVAILABLE" : "INVALID_REQUEST",
    message: messageOf(error),
    details: { reason },
  };
}
