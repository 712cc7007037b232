import { createHash } from "node:crypto";
import { GO_TEMPLATE } from "../model/templates.js";
import { chatModel, embeddingModel } from "../model/weights.js";
import { freePort, scratchDir, startServer } from "./process.js";

/** An Ollama that serves `tiny` and `tiny-embed`, both uploaded from here. It pulls nothing, and its cloud is off. */
export async function ollama() {
  const origin = `http://127.0.0.1:${await freePort()}`;
  const server = await startServer({
    program: process.env.OLLAMA_BIN ?? "ollama",
    args: ["serve"],
    dir: scratchDir(),
    env: { OLLAMA_HOST: origin, OLLAMA_NO_CLOUD: "1", OLLAMA_NUM_PARALLEL: "1" },
    isUp: async () => (await fetch(`${origin}/api/version`)).ok,
  });

  async function post(path, body) {
    const response = await fetch(origin + path, { method: "POST", body });
    if (!response.ok) throw new Error(`Ollama refused ${path}: ${await response.text()}`);
  }
  async function create(model, file, template) {
    const digest = `sha256:${createHash("sha256").update(file).digest("hex")}`;
    await post(`/api/blobs/${digest}`, file);
    const files = { "model.gguf": digest };
    await post(
      "/api/create",
      JSON.stringify({ model, files, template, parameters: { num_thread: 1 }, stream: false }),
    );
  }
  await create("tiny", chatModel(), GO_TEMPLATE);
  await create("tiny-embed", embeddingModel());
  return { ...server, origin };
}
