import { expect, it, onTestFinished } from "vitest";
import { llamaCpp } from "./support/llama-cpp.js";
import { ollama } from "./support/ollama.js";
import { newHome, WORKSPACE } from "./support/setup.js";

it.each([
  ["llama.cpp", () => llamaCpp({ window: 2048, embeddings: true })],
  ["Ollama", ollama],
])("finds a note that shares no word with the query, by the embeddings of %s", async (_, start) => {
  const server = await start();
  onTestFinished(server.stop);
  const home = newHome({
    memory: { search: { model: "tiny-embed", remote: { baseUrl: `${server.origin}/v1` } } },
  });
  for (let day = 0; day < 40; day++) home.write(`${WORKSPACE}/memory/${day}.md`, `Day ${day} at the harbour`);
  home.write(`${WORKSPACE}/memory/pets.md`, "We adopted a puppy");
  const { results, warnings = [] } = await home.json("memory", "search", "강아지");
  expect([results.map(({ path }) => path), warnings]).toEqual([["memory/pets.md"], []]);
});
