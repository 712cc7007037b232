import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { memoryRecords } from "@openclaw/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { Vectors } from "./vectors.js";

const CHUNKS = Array.from({ length: 40 }, (_, at) => ({ lines: [{ text: `note ${at}` }] }));

async function taking(most, status) {
  const sizes = [];
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    sizes.push(input.length);
    const data = input.map((text, index) => ({ index, embedding: text.endsWith("37") ? [1, 0] : [0, 1] }));
    response.writeHead(input.length > most ? status : 200).end(JSON.stringify({ data }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  return { sizes, vectors: new Vectors({ baseUrl, model: "m" }, memoryRecords()) };
}

it.each([400, 413, 422, 500])(
  "embeds every note in smaller batches after HTTP %i, and keeps to them",
  async (status) => {
    const { vectors, sizes } = await taking(10, status);
    const scores = await vectors.search("37", CHUNKS);
    expect(CHUNKS.filter((chunk) => scores.get(chunk) === 1)).toEqual([CHUNKS[37]]);
    await vectors.prepare(CHUNKS, { force: true });
    expect(sizes).toEqual([1, 32, 16, ...Array(10).fill(8)]);
  },
);

it.each([
  [400, [32, 16, 8, 4, 2, 1]],
  [401, [32]],
])("gives up on a server that answers everything with %i", async (status, expected) => {
  const { vectors, sizes } = await taking(0, status);
  await expect(vectors.prepare(CHUNKS, {})).rejects.toThrow(`HTTP ${status}`);
  expect(sizes).toEqual(expected);
});
