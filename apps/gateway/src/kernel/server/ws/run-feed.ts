import { callsOf, type Entry, type RuntimeEvent, type TurnResult } from "@openclaw/core";
import type { AgentEvent, ChatEvent, Events } from "../../events.js";

/** Each delta repeats the whole text so far, so they are sent no more often than this. */
const DELTA_GAP_MS = 100;

type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

/** Tells the runtime's events as the `chat` and `agent` events that clients of the protocol expect. */
export class RunFeed {
  readonly #emit: Emit;
  readonly #runs = new Map<string, Run>();

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  hear(event: RuntimeEvent): void {
    const { sessionKey } = event.session;
    const runOf = (runId: string): Run => {
      const name = `${sessionKey}\n${runId}`;
      const run = this.#runs.get(name) ?? new Run(runId, sessionKey, this.#emit);
      if (event.type === "result") this.#runs.delete(name);
      else this.#runs.set(name, run);
      return run;
    };
    if (event.type === "result") {
      // A turn that answered several inputs ends each one's run, but its text goes out only once.
      event.inputs.forEach((key, index) => {
        runOf(key).end(index === 0 ? event.result : { ...event.result, text: "" });
      });
      this.#emit("sessions.changed", { sessionKey, ts: Date.now() });
      this.#emit("changed", { by: "turn" });
    } else if (event.inputs[0] !== undefined) runOf(event.inputs[0]).hear(event);
  }
}

class Run {
  readonly #about: { runId: string; sessionKey: string };
  readonly #emit: Emit;
  #seq = 0;
  #startedAt: number | undefined;
  #text = "";
  #unsent = "";
  #replaces = false;
  #pause: NodeJS.Timeout | undefined;

  constructor(runId: string, sessionKey: string, emit: Emit) {
    this.#about = { runId, sessionKey };
    this.#emit = emit;
  }

  hear(event: RuntimeEvent): void {
    if (this.#startedAt === undefined) {
      this.#startedAt = Date.now();
      this.#agent("lifecycle", { phase: "start", startedAt: this.#startedAt });
    }
    if (event.type === "delta" && event.kind === "text") {
      this.#unsent += event.text;
      if (!this.#pause) this.#flush();
    } else if (event.type === "retract") this.#endReply();
    else if (event.type === "entry") this.#record(event.entry);
  }

  end({ status, error, text }: TurnResult): void {
    this.#endReply();
    const phase = status === "error" ? "error" : "end";
    if (this.#startedAt)
      this.#agent("lifecycle", {
        phase,
        startedAt: this.#startedAt,
        endedAt: Date.now(),
        error: error?.message,
      });
    const message = text ? messageOf(text) : undefined;
    if (status === "error") this.#chat({ state: "error", errorMessage: error?.message });
    else
      this.#chat(
        status === "ok"
          ? { state: "final", message, stopReason: "stop" }
          : { state: "aborted", message, stopReason: "rpc" },
      );
  }

  #record(entry: Entry): void {
    if (entry.type === "assistant") {
      this.#endReply();
      for (const { id, name, arguments: args } of callsOf(entry.content))
        this.#agent("tool", { phase: "start", name, toolCallId: id, args });
    } else if (entry.type === "tool_result") {
      const { toolName: name, toolCallId, content, details, isError } = entry;
      this.#agent("tool", { phase: "result", name, toolCallId, result: { content, details }, isError });
    }
  }

  #endReply(): void {
    this.#flush();
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.#replaces ||= this.#text !== "";
    this.#text = "";
  }

  #flush(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const delta = this.#unsent;
    if (!delta) return;
    this.#text += delta;
    this.#agent("assistant", { text: this.#text, delta });
    this.#chat({
      state: "delta",
      message: messageOf(this.#text),
      deltaText: delta,
      replace: this.#replaces || undefined,
    });
    [this.#unsent, this.#replaces] = ["", false];
    this.#pause = setTimeout(() => this.#flush(), DELTA_GAP_MS);
  }

  #chat(fields: Omit<ChatEvent, "runId" | "sessionKey" | "seq">): void {
    this.#emit("chat", { ...this.#about, seq: ++this.#seq, ...fields });
  }

  #agent(stream: AgentEvent["stream"], data: AgentEvent["data"]): void {
    this.#emit("agent", { ...this.#about, seq: ++this.#seq, ts: Date.now(), stream, data });
  }
}

function messageOf(text: string): ChatEvent["message"] {
  return { role: "assistant", content: [{ type: "text", text }], timestamp: Date.now() };
}
