import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chatModel, embeddingModel } from "../model/weights.js";
import { freePort, scratchDir, startServer } from "./process.js";

/** With `stuck`, the model's file is a pipe that nobody writes to, so the server is loading for as long as it runs. */
export async function llamaCpp({ window, embeddings = false, stuck = false, port: given }) {
  const [dir, port] = [scratchDir(), given ?? (await freePort())];
  const file = join(dir, "tiny.gguf");
  if (stuck) execFileSync("mkfifo", [file]);
  else writeFileSync(file, embeddings ? embeddingModel() : chatModel());
  const origin = `http://127.0.0.1:${port}`;
  const server = await startServer({
    program: process.env.LLAMA_SERVER_BIN ?? "llama-server",
    args: [
      ...["--model", file, "--alias", "tiny", "--ctx-size", window, "--host", "127.0.0.1", "--port", port],
      ...["--offline", "--threads", 1, "--parallel", 1, "--flash-attn", "off"],
      ...(embeddings ? ["--embeddings"] : ["--jinja"]),
    ].map(String),
    dir,
    isUp: async () => (await fetch(`${origin}/health`)).status === (stuck ? 503 : 200),
  });
  return { ...server, port, origin };
}
