import type { IncomingMessage } from "node:http";
import { messageOf } from "@openclaw/core";
import { isRecord, parseJson } from "@openclaw/internal";
import {
  type ConnectParams,
  connectParamsSchema,
  type HelloOk,
  type RequestFrame,
  requestFrameSchema,
  type ServerFrame,
} from "@openclaw/protocol";
import type { WebSocket } from "ws";
import { attendAt } from "../../approvals/methods.js";
import { Connection } from "../../connection.js";
import { Refusal } from "../../contract/route.js";
import { type AgentEvent, type ChatEvent, EVENT_NAMES } from "../../events.js";
import type { ServerContext } from "../context.js";
import { LIMITS } from "../limits.js";
import { type Admission, admit } from "./admit.js";
import { Pacer } from "./pacer.js";

const POLICY_VIOLATION = 1008;
const PROTOCOL_ERROR = 1002;
const TRY_LATER = 1013;
const SERVICE_RESTART = 1012;
/** A client that follows only its own sessions has no use for these. */
const TURN_EVENTS: readonly string[] = ["chat", "agent", "sessions.changed"];

interface Member {
  connection: Connection;
  admission: Admission;
  caps: string[];
}

/** One WebSocket, from its challenge to its close. */
export class ClientSocket {
  readonly #context: ServerContext;
  readonly #socket: WebSocket;
  readonly #request: IncomingMessage;
  readonly #nonce = crypto.randomUUID();
  readonly #pacer: Pacer;
  #handshake: Promise<void> | undefined;
  #member: Member | undefined;
  #inFlight = 0;
  #answersPings = true;

  constructor(context: ServerContext, socket: WebSocket, request: IncomingMessage) {
    this.#context = context;
    this.#socket = socket;
    this.#request = request;
    this.#pacer = new Pacer({
      unread: () => (socket.readyState === socket.OPEN ? socket.bufferedAmount : 0),
      pause: () => socket.pause(),
      resume: () => socket.resume(),
    });
    const deadline = setTimeout(
      () => this.#member || socket.close(POLICY_VIOLATION, "no handshake"),
      LIMITS.handshakeMs,
    );
    // Counted on the raw socket, since `ws` would buffer a whole frame from a stranger before we saw it.
    const ration = (): void => {
      if (this.#member) request.socket.off("data", ration);
      else if (request.socket.bytesRead > LIMITS.handshakeBytes) socket.terminate();
    };
    request.socket.on("data", ration);
    socket.on("error", () => {});
    socket.on("pong", () => {
      this.#answersPings = true;
    });
    socket.on("message", (data) => void this.#receive(data.toString()));
    socket.on("close", () => {
      clearTimeout(deadline);
      this.#member?.connection.close();
      this.#pacer.advance();
    });
    this.#send({
      type: "event",
      event: "connect.challenge",
      payload: { nonce: this.#nonce, ts: Date.now() },
    });
  }

  get isIdle(): boolean {
    return this.#inFlight === 0;
  }

  dismiss(): void {
    this.announce("shutdown", { reason: "gateway stopping" });
    this.#socket.close(SERVICE_RESTART, "gateway stopping");
  }

  /** Passes on an event that is for everyone, in the form that this client's protocol has for it. */
  announce(name: string, payload: unknown): void {
    if (!this.#member) return;
    const { connection, admission, caps } = this.#member;
    const isVital = name === "tick" || name === "shutdown";
    if (!isVital && !connection.may("operator.read")) return;
    if (TURN_EVENTS.includes(name) && caps.includes("quiet")) return;
    if (name === "changed" && !caps.includes("changes")) return;
    if (name === "agent" && (payload as AgentEvent).stream === "tool" && !caps.includes("tool-events"))
      return;
    if (name !== "chat") connection.emit(name, payload);
    else {
      const chat = { ...(payload as ChatEvent), sessionKey: connection.spellingOf(payload as ChatEvent) };
      connection.emit(
        name,
        admission.protocol < 4 ? { ...chat, deltaText: undefined, replace: undefined } : chat,
      );
    }
  }

  /** Drops a client that has gone silent, or whose secret or device has been revoked. */
  check(): void {
    if (!this.#answersPings) this.#socket.terminate();
    this.#answersPings = false;
    this.#socket.ping();
    this.#member?.admission.recheck().catch((error: unknown) => {
      if (error instanceof Refusal && error.status !== 429) this.#socket.close(POLICY_VIOLATION, "revoked");
    });
  }

  async #receive(text: string): Promise<void> {
    const frame = parseFrame(text);
    if (!this.#handshake) {
      this.#handshake = this.#connect(frame);
      return;
    }
    if (!this.#member) await this.#handshake;
    if (!this.#member) return;
    if (!("method" in frame))
      return this.#fail(
        frame.id,
        "INVALID_REQUEST",
        "This is not a request frame: {type, id, method, params}.",
      );
    if (this.#inFlight >= LIMITS.requestsInFlight)
      return this.#fail(frame.id, "UNAVAILABLE", "Too many requests are unanswered on this connection.");
    this.#inFlight++;
    const { connection } = this.#member;
    this.#pacer.add(async (onAccepted) => {
      await connection.receive(frame, onAccepted);
      this.#inFlight--;
    });
  }

  async #connect(frame: RequestFrame | { id: string }): Promise<void> {
    const { host, failing, metrics } = this.#context;
    try {
      const parsed =
        "method" in frame && frame.method === "connect"
          ? connectParamsSchema.safeParse(frame.params)
          : undefined;
      if (!parsed?.success) {
        const problem = parsed?.error.issues
          .map(({ path, message }) => `${path.join(".")}: ${message}`)
          .join("; ");
        throw new Refusal(
          400,
          "INVALID_CONNECT",
          `invalid connect params: ${problem ?? "the first frame has to be a connect request"}`,
        );
      }
      if (failing.has("draining")) throw new Refusal(503, "DRAINING", "The gateway is shutting down.");
      const { client, caps } = parsed.data;
      const admission = await admit(this.#context, this.#request, parsed.data, this.#nonce);
      const payload = await this.#hello(admission);
      if (this.#socket.readyState !== this.#socket.OPEN) return;
      const connection = new Connection(host, {
        channel: channelOf(client),
        scopes: admission.scopes,
        protocol: admission.protocol,
        send: (out) => this.#send(out),
      });
      this.#member = { connection, admission, caps };
      this.#send({ type: "res", id: frame.id, ok: true, payload });
      // A program that merely holds the scope has no person behind it, and a question to it would hang.
      const hasPerson =
        caps.includes("exec-approvals") ||
        caps.includes("approvals") ||
        (admission.scopes.includes("operator.approvals") && !caps.includes("quiet"));
      if (hasPerson && connection.may("operator.approvals")) attendAt(host, connection, undefined);
      metrics.count("connections", { result: "accepted" });
    } catch (error) {
      const { status, code, details } =
        error instanceof Refusal ? error : { status: 503, code: "INTERNAL", details: {} };
      metrics.count("connections", { result: "refused" });
      host.log("warn", `Refused a connection: ${messageOf(error)}`, {
        address: this.#context.guard.addressOf(this.#request),
      });
      const shape =
        code === "PAIRING_REQUIRED" ? "NOT_PAIRED" : status === 503 ? "UNAVAILABLE" : "INVALID_REQUEST";
      this.#fail(frame.id, shape, messageOf(error), { code, ...details });
      this.#socket.close(
        code === "PROTOCOL_MISMATCH" ? PROTOCOL_ERROR : status === 503 ? TRY_LATER : POLICY_VIOLATION,
        code,
      );
    }
  }

  async #hello({ protocol, scopes, deviceToken }: Admission): Promise<HelloOk> {
    const { host, guard, version } = this.#context;
    const { loaded, roster } = await host.agents.view();
    await host.refresh();
    const announced = host.plugins.active.flatMap(({ plugin }) => Object.keys(plugin.events ?? {}));
    return {
      type: "hello-ok",
      protocol,
      server: { version, connId: crypto.randomUUID() },
      features: {
        methods: await host.plugins.methodNames(),
        events: ["connect.challenge", ...EVENT_NAMES, ...announced],
      },
      snapshot: {
        presence: [],
        health: {},
        stateVersion: { presence: 1, health: 1 },
        uptimeMs: Date.now() - (host.serving?.startedAt ?? Date.now()),
        authMode: guard.auth(loaded).mode,
        sessionDefaults: {
          defaultAgentId: roster.defaultId,
          mainKey: "main",
          mainSessionKey: `agent:${roster.defaultId}:main`,
          scope: "per-sender",
        },
      },
      auth: { role: "operator", scopes, deviceToken },
      policy: {
        maxPayload: LIMITS.frameBytes,
        maxBufferedBytes: LIMITS.bufferedBytes,
        tickIntervalMs: LIMITS.tickMs,
      },
    };
  }

  #fail(id: string, code: string, message: string, details?: Record<string, unknown>): void {
    this.#send({ type: "res", id, ok: false, error: { code, message, details } });
  }

  #send(frame: ServerFrame): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    // Answers are bounded by the pacer. Events come whether or not the client reads.
    if ((frame.type === "res" && frame.ok) || this.#socket.bufferedAmount <= LIMITS.bufferedBytes)
      this.#socket.send(JSON.stringify(frame), () => this.#pacer.advance());
    else {
      this.#context.host.log("warn", "Dropped a client that was not reading.");
      this.#socket.terminate();
    }
  }
}

/** What is no request is answered under whatever id it seems to have. */
function parseFrame(text: string): RequestFrame | { id: string } {
  try {
    const json = parseJson(text);
    return (
      requestFrameSchema.safeParse(json).data ?? { id: String((isRecord(json) && json.id) || "invalid") }
    );
  } catch {
    return { id: "invalid" };
  }
}

function channelOf({ mode }: ConnectParams["client"]): string {
  return mode === "cli" ? "cli" : "webchat";
}
