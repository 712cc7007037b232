import { callsOf, textContent, textOf } from "../model/messages.js";
import type { Delta, Model, ModelReply, RespondOptions, Tokens } from "../model/model.js";
import { ModelError } from "../model/model-error.js";
import { NO_TOKENS, promptTokens } from "../model/tokens.js";
import { expectSame, type Suite } from "./conformance.js";

/** What a server is to answer, in no API's format. */
export interface ModelScene {
  /** Streamed first, then the text, then the calls. Each string is one delta. */
  thinking: string[];
  text: string[];
  calls: { id: string; name: string; arguments: Record<string, unknown> }[];
  /** Where an API cannot count cached tokens apart, they are part of its input. */
  usage?: Tokens;
  /**
   * What follows the content. `finished` and `length` are the API's own endings, and `unknown` is one with a reason
   * that it does not document. The rest have no ending: the server closes the response (`cut`), breaks the connection
   * (`reset`), sends the error "Overloaded" (`error`), or does nothing more (`silence`).
   */
  ending: "finished" | "length" | "unknown" | "cut" | "reset" | "error" | "silence";
  /** Each byte is written by itself. */
  bytewise?: boolean;
}

/** Gives a model whose server answers with the scene, under HTTP 200. */
export type ModelStage = (scene: ModelScene) => Promise<Model>;

const CALLS = ["안녕 🦞", 'a "b"\n\u2028'].map((path, at) => ({
  id: `c${at}`,
  name: "read",
  arguments: { path },
}));

async function play(
  stage: ModelStage,
  scene: Partial<ModelScene>,
  options: Partial<RespondOptions> = {},
): Promise<ModelReply> {
  const model = await stage({ thinking: [], text: ["Hello"], calls: [], ending: "finished", ...scene });
  const parameters = { type: "object", properties: { path: { type: "string" } } };
  return model.respond(
    {
      system: "Be brief.",
      tools: [{ name: "read", description: "Reads a file.", parameters }],
      messages: [{ role: "user", content: textContent("Hi") }],
    },
    { signal: new AbortController().signal, onDelta() {}, notify() {}, ...options },
  );
}

const callsIn = ({ content }: ModelReply): unknown[] =>
  callsOf(content).map((call) => ({ id: call.id, name: call.name, arguments: call.arguments }));

const failureOf = (replying: Promise<ModelReply>): Promise<unknown> =>
  replying.catch((error: unknown) => (ModelError.is(error) ? error.kind : String(error)));

/** What every `Model` must do. */
export const modelSuite: Suite<ModelStage> = {
  async "gives exact text and arguments from bytes that arrive one at a time"(stage) {
    const reply = await play(stage, {
      text: ["안녕", " 🦞\u2028"],
      calls: CALLS.slice(0, 1),
      bytewise: true,
    });
    expectSame([textOf(reply.content), callsIn(reply)], ["안녕 🦞\u2028", CALLS.slice(0, 1)]);
  },

  async "streams reasoning and text apart, and keeps both in order"(stage) {
    const deltas: Delta[] = [];
    const onDelta = (delta: Delta): unknown => delta.type !== "progress" && deltas.push(delta);
    const { content, stopReason } = await play(
      stage,
      { thinking: ["음", "…"], text: ["a", "b"] },
      { onDelta },
    );
    expectSame(deltas, [
      ...["음", "…"].map((text) => ({ type: "thinking", text })),
      ...["a", "b"].map((text) => ({ type: "text", text })),
    ]);
    const kept = content.map((block) => (block.type === "thinking" ? block.thinking : block.type));
    expectSame([kept, textOf(content), stopReason], [["음…", "text"], "ab", "stop"]);
  },

  async "keeps parallel calls apart"(stage) {
    const reply = await play(stage, { text: [], calls: CALLS });
    expectSame([callsIn(reply), reply.stopReason], [CALLS, "toolUse"]);
  },

  async "counts each token once, and invents no count"(stage) {
    const counted = { input: 10, output: 5, cacheRead: 200, cacheWrite: 3000 };
    const { usage = NO_TOKENS } = await play(stage, { usage: counted });
    expectSame([promptTokens(usage), usage.output], [3210, 5]);
    if (usage.input !== 3210) expectSame(usage, counted);
    expectSame((await play(stage, {})).usage, undefined);
  },

  async "says when the reply hit its limit"(stage) {
    const { content, stopReason } = await play(stage, { ending: "length" });
    expectSame([textOf(content), stopReason], ["Hello", "length"]);
  },

  async "rejects a stream that is cut, however whole its content looks"(stage) {
    for (const ending of ["cut", "reset"] as const) {
      for (const calls of [[], CALLS]) expectSame(await failureOf(play(stage, { calls, ending })), "network");
    }
  },

  async "rejects an error inside a 200, before or after content"(stage) {
    for (const scene of [{ text: [] }, { calls: CALLS }]) {
      expectSame(await failureOf(play(stage, { ...scene, ending: "error" })), "overloaded");
    }
  },

  async "rejects an ending that it does not know"(stage) {
    expectSame(await failureOf(play(stage, { calls: CALLS, ending: "unknown" })), "overloaded");
  },

  async "rejects with the signal's reason, whether aborted before or during the reply"(stage) {
    const reason = new Error("stopped");
    const during = new AbortController();
    const onDelta = (delta: Delta): unknown => delta.type === "text" && during.abort(reason);
    for (const signal of [AbortSignal.abort(reason), during.signal]) {
      const outcome = await play(stage, { ending: "silence" }, { signal, onDelta }).catch((error) => error);
      expectSame(outcome === reason, true);
    }
  },
};
