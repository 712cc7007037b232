import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { call, homeWithModel, newHome, script, textOf, WORKSPACE } from "./support/setup.js";

it("keeps what one agent saves, compacts and resets away from another", async () => {
  const { home, model } = await homeWithModel(script(call("memory_save", { text: "암호는 zebrafish" })), {
    defaults: { compaction: { keepRecentTokens: 1 } },
  });
  await home.json("agents", "add", "b");
  const tell = (text) => home.json("agent", "--agent", "b", "-m", text);
  await tell("Remember zebrafish, and 오리너구리");
  await tell("Thanks");
  model.answer = () => "The word is zebrafish.";
  expect(await home.json("sessions", "compact", "main", "--agent", "b")).toMatchObject({ compacted: true });
  await tell("/new");
  const paths = async (...args) =>
    (await home.json("memory", "search", ...args)).results.map(({ path }) => path);
  expect(await paths("암호", "--agent", "b")).toEqual([expect.stringMatching(/^memory\/[\d-]+\.md$/)]);
  expect(await paths("오리너구리", "--agent", "b", "--sessions")).toEqual([
    expect.stringMatching(/^sessions\//),
  ]);

  model.requests.length = 0;
  model.answer = script(call("memory_search", { query: "암호 word", corpus: "all" }));
  await home.json("agent", "--agent", "default", "-m", "Hello");
  expect(JSON.parse(textOf(model.requests[1].messages.at(-1))).results).toEqual([]);
  expect(JSON.stringify(model.requests)).not.toContain("zebrafish");
  const holders = home.files().filter((name) => home.read(name).includes("zebrafish"));
  expect(holders.filter((name) => !name.startsWith("agents/b/"))).toEqual([]);
});

it("follows no link out of the workspace", async () => {
  const home = newHome();
  home.write("outside/secret.md", "zebrafish");
  home.write(`${WORKSPACE}/memory/own.md`, "hello");
  symlinkSync(home.path("outside/secret.md"), home.path(`${WORKSPACE}/memory/link.md`));
  symlinkSync(home.path("outside"), home.path(`${WORKSPACE}/memory/folder`));
  expect(await home.json("memory", "search", "zebrafish")).toMatchObject({
    results: [],
    warnings: [expect.stringContaining("memory/link.md")],
  });
});

async function homeWithEmbeddings() {
  const embedded = [];
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    embedded.push(...input);
    const data = input.map((text, index) => ({ index, embedding: /dog|puppy/.test(text) ? [1, 0] : [0, 1] }));
    response.end(JSON.stringify({ data, usage: { prompt_tokens: 1000 } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const home = newHome({
    memory: { search: { remote: { baseUrl: `http://127.0.0.1:${server.address().port}` } } },
  });
  home.write(`${WORKSPACE}/memory/pets.md`, "A puppy");
  home.write(`${WORKSPACE}/memory/work.md`, "A report");
  return { home, server, embedded };
}

it("blends in embeddings, pays for a note once, and says when it falls back", async () => {
  const { home, server, embedded } = await homeWithEmbeddings();
  await home.json("memory", "index");
  expect((await home.json("memory", "search", "dog")).results).toMatchObject([{ path: "memory/pets.md" }]);
  expect(embedded).toEqual(["A puppy", "A report", "dog"]);
  server.close();
  expect(await home.json("memory", "search", "report")).toMatchObject({
    provider: "none",
    results: [{ path: "memory/work.md" }],
    warnings: [expect.stringContaining("only keywords")],
  });
  expect((await home.json("memory", "status")).warnings).toEqual([]);
  expect((await home.json("memory", "status", "--deep")).warnings).toEqual([
    expect.stringContaining("Embeddings failed"),
  ]);
});

it("counts embeddings, and asks for none that a cap forbids", async () => {
  const { home, embedded } = await homeWithEmbeddings();
  await home.json("config", "set", "agents.defaults.budget.dailyUsd", "0.002");
  expect((await home.run("memory", "index")).stderr).toContain(
    "price of embeddings/text-embedding-3-small is unknown",
  );
  await home.json("config", "set", "memory.search.cost.input", "2");
  await home.json("memory", "index");
  expect((await home.json("usage", "--by", "origin")).rows).toMatchObject([
    { origin: "memory", requests: 1, input: 1000, cost: 0.002 },
  ]);
  expect(await home.json("memory", "search", "a", "report")).toMatchObject({
    results: [{ path: "memory/work.md" }],
    warnings: [expect.stringContaining("budget.dailyUsd")],
  });
  expect(embedded).toEqual(["A puppy", "A report"]);
});
