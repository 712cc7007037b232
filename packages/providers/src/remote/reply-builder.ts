import type {
  Delta,
  ModelReply,
  ReplyContent,
  TextBlock,
  ThinkingBlock,
  Tokens,
  ToolCall,
} from "@openclaw/core";
import { parseJson } from "../http/json.js";

/** A call whose arguments are still arriving. */
export interface OpenCall extends Omit<ToolCall, "arguments"> {
  json: string;
  /** The arguments that came with the call's opening. They count unless others are streamed. */
  opening?: unknown;
}

/** Collects a streamed reply in order and passes on what can be shown. */
export class ReplyBuilder {
  usage: Tokens | undefined;
  readonly #blocks: (TextBlock | ThinkingBlock | OpenCall)[] = [];
  #openText: TextBlock | undefined;
  readonly #onDelta: (delta: Delta) => void;

  constructor(onDelta: (delta: Delta) => void) {
    this.#onDelta = onDelta;
  }

  text(text: string | null | undefined): void {
    if (!text) return;
    checkText(text);
    if (this.#openText && this.#openText === this.#blocks.at(-1)) this.#openText.text += text;
    else {
      this.#openText = { type: "text", text };
      this.#blocks.push(this.#openText);
    }
    this.#onDelta({ type: "text", text });
  }

  /** Ends the text so far, with what its server wants back. Any more text starts a new block. */
  closeText(providerData: Record<string, unknown> | undefined): void {
    if (this.#openText && providerData) this.#openText.providerData = providerData;
    this.#openText = undefined;
  }

  openThinking(): ThinkingBlock {
    const block: ThinkingBlock = { type: "thinking", thinking: "" };
    this.#blocks.push(block);
    return block;
  }

  think(block: ThinkingBlock, text: string | null | undefined): void {
    if (!text) return;
    checkText(text);
    block.thinking += text;
    this.#onDelta({ type: "thinking", text });
  }

  openCall(id: string | null | undefined, name: string): OpenCall {
    const call: OpenCall = {
      type: "toolCall",
      id: String(id || `call_${this.#blocks.length}`),
      name,
      json: "",
    };
    this.#blocks.push(call);
    return call;
  }

  /** Servers disagree on the stop reason that goes with calls, so the calls themselves decide. */
  finish({ cutShort }: { cutShort: boolean }): ModelReply {
    const last = this.#blocks.at(-1);
    const content: ReplyContent = this.#blocks.map((block) =>
      block.type === "toolCall" ? closeCall(block, cutShort && block === last) : block,
    );
    const hasCalls = content.some((block) => block.type === "toolCall");
    for (const block of content) {
      if (block.type === "toolCall") checkText(block.name);
      if (block.type === "thinking" && block.thinkingSignature !== undefined)
        checkText(block.thinkingSignature);
    }
    // A count that is no count would spoil every sum after it, and with them the caps. An estimate is safer.
    const isCounted = Object.values(this.usage ?? {}).every(
      (count) => Number.isSafeInteger(count) && count >= 0,
    );
    const usage = isCounted ? this.usage : undefined;
    return { content, stopReason: cutShort ? "length" : hasCalls ? "toolUse" : "stop", usage };
  }
}

/** Servers send arguments as JSON text or as a value, whichever their API says. */
export function jsonOf(args: unknown): string {
  return typeof args === "string" ? args : JSON.stringify(args ?? {});
}

/** The types of a server's events are only its word. What broke them would be stored as a line that nobody can read. */
function checkText(value: unknown): void {
  if (typeof value !== "string") throw new Error("its reply is malformed");
}

function closeCall({ json: streamed, opening, ...call }: OpenCall, cutShort: boolean): ToolCall {
  const isOpeningFilled = Object.keys(opening ?? {}).length > 0;
  const json = isOpeningFilled && /^\s*(\{\})?$/.test(streamed) ? jsonOf(opening) : streamed;
  // No text means no arguments, unless the reply hit its limit before they began.
  if (!json.trim()) return cutShort ? { ...call, arguments: {}, malformed: "{" } : { ...call, arguments: {} };
  const parsed = parseJson(json);
  return typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)
    ? { ...call, arguments: parsed as Record<string, unknown> }
    : { ...call, arguments: {}, malformed: json };
}
