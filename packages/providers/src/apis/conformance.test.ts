import { memoryRecords, modelSuite } from "@openclaw/core/testing";
import { describe, it } from "vitest";
import { createCatalog } from "../index.js";
import { serve } from "../server.fixture.js";
import { anthropicStream, completionsStream, ollamaStream, responsesStream } from "./scenes.fixture.js";
import { WIRES } from "./wires.js";

const STREAMS = {
  "openai-completions": completionsStream,
  "google-generative-ai": completionsStream,
  "openai-responses": responsesStream,
  "anthropic-messages": anthropicStream,
  ollama: ollamaStream,
};

describe.each([...WIRES.keys()])("%s", (api) => {
  async function stage(scene) {
    const stream = STREAMS[api](scene);
    const { baseUrl } = await serve({
      body: stream.content + (stream[scene.ending] ?? ""),
      bytewise: scene.bytewise,
      ending: { reset: "reset", silence: "hang" }[scene.ending],
    });
    const models = { providers: { p: { api, baseUrl } } };
    return createCatalog({ models, env: {}, quirks: memoryRecords() }).resolve("p/m");
  }
  for (const [name, check] of Object.entries(modelSuite)) it(name, () => check(stage));
});
