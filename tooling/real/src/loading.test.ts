import { expect, it, onTestFinished, vi } from "vitest";
import { llamaCpp } from "./support/llama-cpp.js";
import { newHome, PATIENCE } from "./support/setup.js";

it("waits for a llama.cpp that is still loading, and says so", async () => {
  const loading = await llamaCpp({ window: 12_288, stuck: true });
  onTestFinished(loading.stop);
  const home = newHome({
    models: { providers: { llamacpp: { baseUrl: `${loading.origin}/v1` } } },
    agents: { defaults: { model: "llamacpp/tiny" } },
  });
  const { done } = home.start(["agent", "-m", "hi"]);
  await vi.waitFor(() => expect(JSON.stringify(home.entries())).toContain("still loading"), PATIENCE);

  // A model cannot be read from a pipe, so a second server takes the place of the first.
  await loading.stop();
  onTestFinished((await llamaCpp({ window: 12_288, port: loading.port })).stop);
  expect(await done).toMatchObject({
    code: 0,
    stdout: "안녕하세요 🦞\n",
    stderr: expect.stringContaining("Waiting for llamacpp/tiny"),
  });
});
