import type {
  AgentContext,
  ContentBlock,
  PromptResponse,
  RequestPermissionResponse,
  SessionUpdate,
  ToolCall,
} from "@agentclientprotocol/sdk";
import {
  callsOf,
  type Decision,
  type Entry,
  messageOf,
  type RuntimeEvent,
  type StoredEntry,
  textOf,
} from "@openclaw/core";
import type { Api } from "@openclaw/gateway";
import { slashCommands } from "../commands/shared/slash-commands.js";
import type { Gateway } from "../gateway.js";
import { inputOf } from "./input.js";
import { shownCall, textBlock } from "./tool-calls.js";

const OPTIONS = {
  "allow-once": { name: "Allow once", kind: "allow_once" },
  "allow-always": { name: "Always allow", kind: "allow_always" },
  deny: { name: "Deny", kind: "reject_once" },
} as const;

/** One session as an editor sees it. */
export class EditorSession {
  #cwd = "";
  /** The calls that have no result yet, oldest first. */
  readonly #calls = new Map<string, ToolCall>();
  /** Which parts of the reply under way the editor has had as they streamed. */
  readonly #streamed = new Set<"text" | "thinking">();
  readonly #noticed = new Set<string>();
  readonly #prompts = new Set<AbortController>();
  #untold: string[] = [];
  #sent: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly gateway: Gateway,
    private readonly client: AgentContext,
    readonly key: string,
  ) {}

  /** An editor may be opened on a folder that can never be granted, such as the home. The agent can still talk there. */
  async workIn(folder: string): Promise<void> {
    this.#cwd = await this.gateway.request("access.here", { sessionKey: this.key, folder }).then(
      () => folder,
      (error: unknown) => {
        this.#untold = [`The agent works in its own workspace. ${messageOf(error)}`];
        return "";
      },
    );
  }

  async prompt(blocks: readonly ContentBlock[]): Promise<PromptResponse> {
    const cancelled = new AbortController();
    this.#prompts.add(cancelled);
    try {
      for (const text of this.#untold.splice(0)) this.#notice(text);
      const params = {
        ...inputOf(blocks),
        sessionKey: this.key,
        idempotencyKey: crypto.randomUUID(),
        withChildren: true,
      };
      // A cancellation may overtake the input.
      const onAccepted = (): void => void (cancelled.signal.aborted && this.cancel());
      const { result, error } = await this.gateway.request("agent", params, { onAccepted });
      const { agentMeta, notices, aborted } = result.meta;
      // A slash command's answer comes from no model, and so was not streamed.
      if (!agentMeta.model) this.#say("text", result.payloads[0]?.text ?? "");
      for (const text of notices) this.#notice(text);
      await this.#sent;
      if (aborted || cancelled.signal.aborted) return { stopReason: "cancelled" };
      if (error) throw new Error(error.message);
      return { stopReason: "end_turn" };
    } finally {
      this.#prompts.delete(cancelled);
    }
  }

  async cancel(): Promise<void> {
    if (this.#prompts.size === 0) return;
    for (const prompt of this.#prompts) prompt.abort();
    await this.gateway.request("chat.abort", { sessionKey: this.key }).catch(() => {});
  }

  /** Does not wait, since the editor has to learn of the session first, and a slow MCP server must not hold it up. */
  announceCommands(): void {
    slashCommands(this.gateway, this.key).then(
      (commands) => {
        const availableCommands = commands.map((command) => ({ ...command, input: { hint: "" } }));
        this.#send({ sessionUpdate: "available_commands_update", availableCommands });
      },
      () => {},
    );
  }

  show(event: RuntimeEvent): void {
    if (event.type === "delta") {
      this.#streamed.add(event.kind);
      this.#say(event.kind, event.text);
    } else if (event.type === "retract") {
      // The protocol has no way to take text back.
      if (this.#streamed.has("text")) this.#say("text", "\n\n(That reply broke off. Trying again.)\n\n");
      this.#streamed.clear();
    } else if (event.type === "entry") this.#showEntry(event.entry, true);
    else if (event.result.turnId) this.#streamed.clear();
  }

  async replay(entries: readonly StoredEntry[]): Promise<void> {
    for (const { entry } of entries) this.#showEntry(entry, false);
    await this.#sent;
  }

  async ask({ id, request }: Api["events"]["exec.approval.requested"]): Promise<void> {
    const [call = { toolCallId: id, title: request.command }] = this.#calls.values();
    const content = [textBlock(request.question), ...(call.content ?? [])];
    await this.#sent;
    const answer = await this.client
      .request<RequestPermissionResponse>("session/request_permission", {
        sessionId: this.key,
        toolCall: { ...call, content },
        options: request.allowedDecisions.map((optionId) => ({ optionId, ...OPTIONS[optionId] })),
      })
      .catch(() => undefined);
    const chosen = answer?.outcome.outcome === "selected" && answer.outcome.optionId;
    const decision: Decision = request.allowedDecisions.find((offered) => offered === chosen) ?? "deny";
    // Another front end may have answered in the meantime.
    await this.gateway.request("exec.approval.resolve", { id, decision }).catch(() => {});
  }

  #showEntry(entry: Entry, isLive: boolean): void {
    if (entry.type === "user" && !isLive) {
      this.#send({
        sessionUpdate: "user_message_chunk",
        content: { type: "text", text: textOf(entry.content) },
      });
    } else if (entry.type === "assistant") {
      for (const block of entry.content)
        if (block.type !== "toolCall" && !this.#streamed.has(block.type))
          this.#say(block.type, block.type === "text" ? block.text : block.thinking);
      this.#streamed.clear();
      this.#calls.clear();
      for (const call of callsOf(entry.content)) {
        // Some servers give the same id to calls in different turns.
        const shown = { ...shownCall(call, this.#cwd, isLive), toolCallId: `${entry.id}:${call.id}` };
        this.#calls.set(call.id, shown);
        this.#send({ sessionUpdate: "tool_call", ...shown });
      }
    } else if (entry.type === "tool_started" && isLive) {
      const { toolCallId } = this.#calls.get(entry.callId) ?? {};
      if (toolCallId) this.#send({ sessionUpdate: "tool_call_update", toolCallId, status: "in_progress" });
    } else if (entry.type === "tool_result") {
      const call = this.#calls.get(entry.toolCallId);
      if (!call) return;
      this.#calls.delete(entry.toolCallId);
      const content = [...(entry.isError ? [] : (call.content ?? [])), textBlock(textOf(entry.content))];
      const status = entry.isError ? "failed" : "completed";
      this.#send({ sessionUpdate: "tool_call_update", toolCallId: call.toolCallId, status, content });
    } else if (entry.type === "notice" && isLive) this.#notice(entry.text);
  }

  #notice(text: string): void {
    if (!this.#noticed.has(text)) this.#say("text", `\n\n> ${text}\n\n`);
    this.#noticed.add(text);
  }

  #say(kind: "text" | "thinking", text: string): void {
    const sessionUpdate = kind === "text" ? "agent_message_chunk" : "agent_thought_chunk";
    if (text) this.#send({ sessionUpdate, content: { type: "text", text } });
  }

  #send(update: SessionUpdate): void {
    this.#sent = this.client.notify("session/update", { sessionId: this.key, update }).catch(() => {});
  }
}
