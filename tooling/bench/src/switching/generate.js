// Usage: generate.js <state directory> <sessions> <entries in each>. Prints what it wrote.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { zstdCompressSync } from "node:zlib";
import {
  agentDatabase,
  assistant,
  transcript,
  user,
} from "../../../../packages/migrate/src/upstream.fixture.js";

const [root, count, length] = [process.argv[2], ...process.argv.slice(3).map(Number)];
const WORDS = '오늘 일정 회의 정리 부탁 확인 the file was read and its tests pass 123 {} "quoted"\n'.split(
  " ",
);
const digests = {};
let seed = 1;

function words(amount) {
  return Array.from({ length: amount }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return WORDS[seed % WORDS.length];
  }).join(" ");
}

function* sessions() {
  for (let index = 0; index < count; index++) {
    const id = `session-${index}`;
    // One row in twenty is large, and compressed as OpenClaw compresses those.
    const entries = Array.from({ length }, (_, at) =>
      (at % 2 ? assistant : user)(words(at % 20 === 19 ? 3000 : 280)),
    );
    const rows = transcript(id, entries, 4);
    digests[id] = rows
      .slice(1)
      .reduce((hash, row) => hash.update(`${row}\n`), createHash("sha256"))
      .digest("hex");
    yield {
      id,
      key: `agent:main:${id}`,
      rows: rows.map((row) => (row.length > 8000 ? zstdCompressSync(row) : row)),
    };
  }
}

const { size } = statSync(agentDatabase(root, "main", sessions()));
console.log(JSON.stringify({ mb: size / 1e6, digests }));
