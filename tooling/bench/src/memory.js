// Usage: node tooling/bench/src/memory.js <data folder>, after a build. See docs/memory.md for the layout.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { callContext, memoryRecords } from "../../../packages/core/dist/testing/index.js";
import { diskWorkspace } from "../../../packages/fs-storage/dist/index.js";
import { memory } from "../../../packages/memory/dist/index.js";

const [data] = process.argv.slice(2);
if (!data) throw new Error("Give the folder that holds memory-ko and memory-en.");
const rows = (set, name) =>
  readFileSync(join(data, set, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);

/** Lays the notes out in a new workspace, and lends `use` its `memory_search`. */
async function withNotes(notes, use) {
  const root = mkdtempSync(join(tmpdir(), "openclaw-memory-"));
  const extension = memory({ agentId: "default", files: diskWorkspace(root, []), cache: memoryRecords() });
  try {
    for (const { path, text } of notes) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const context = callContext();
    const tool = extension.tools(context).find(({ name }) => name === "memory_search");
    return await use(async (query) => (await tool.run(tool.parse({ query }), context)).details.results);
  } finally {
    await extension.stop();
    rmSync(root, { recursive: true });
  }
}

for (const set of ["memory-en", "memory-ko"]) {
  const [corpus, questions] = [rows(set, "corpus"), rows(set, "questions")];
  const ranks = [];
  for (const name of new Set(corpus.map(({ workspace }) => workspace))) {
    const isHere = ({ workspace }) => workspace === name;
    await withNotes(corpus.filter(isHere), async (search) => {
      for (const { q, files } of questions.filter(isHere)) {
        const paths = new Set((await search(q)).map(({ path }) => path));
        ranks.push([...paths].findIndex((path) => files.includes(path)));
      }
    });
  }
  const half = (parity) => ranks.filter((_, at) => at % 2 === parity);
  for (const [part, some] of Object.entries({ even: half(0), odd: half(1), all: ranks })) {
    const hit = (k) => (some.filter((rank) => rank >= 0 && rank < k).length / some.length).toFixed(3);
    console.log(`${set} ${part}: hit@1 ${hit(1)}, hit@5 ${hit(5)} (${some.length} questions)`);
  }
}

const corpus = rows("memory-ko", "corpus");
const queries = rows("memory-ko", "questions").filter((_, at) => at % 10 === 0);
const medians = [];
for (const length of [1000, 10_000]) {
  const notes = Array.from({ length }, (_, at) => ({
    path: `memory/${at}.md`,
    text: corpus[at % corpus.length].text,
  }));
  await withNotes(notes, async (search) => {
    await search("warm");
    const times = [];
    for (const { q } of queries) {
      const start = performance.now();
      await search(q);
      times.push(performance.now() - start);
    }
    medians.push(times.sort((a, b) => a - b)[times.length >> 1]);
  });
}
const [small, large] = medians;
console.log(
  `warm search: ${small.toFixed(1)} ms at 1,000 notes, ${large.toFixed(1)} ms at 10,000, ratio ${(large / small).toFixed(2)}`,
);
