// Usage: read-install.js <state directory>. Prints its transcripts, read with none of the product's code or libraries.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { zstdDecompressSync } from "node:zlib";

const agents = join(process.argv[2], "agents");

function inDatabase(path) {
  const db = new DatabaseSync(path, { readOnly: true });
  const events = db.prepare("SELECT * FROM transcript_events ORDER BY seq").all();
  const nodes = db.prepare("SELECT * FROM session_nodes").all();
  return [...Map.groupBy(events, (row) => row.session_id)].map(([sessionId, rows]) => ({
    sessionId,
    keys: nodes.filter((node) => node.current_session_id === sessionId).map((node) => node.session_key),
    lines: rows.map((row) => JSON.parse(row.event_json ?? zstdDecompressSync(row.event_zstd))),
  }));
}

function inFolder(folder) {
  const index = Object.entries(JSON.parse(readFileSync(join(folder, "sessions.json"))));
  return readdirSync(folder).flatMap((name) => {
    const [, sessionId, archive] = /^([^.]+)\.jsonl(\.(?:reset|deleted)\..*Z)?$/.exec(name) ?? [];
    if (!sessionId) return [];
    const keys = index.filter(([, entry]) => entry.sessionId === sessionId).map(([key]) => key);
    const lines = readFileSync(join(folder, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    return { sessionId, keys, lines, isArchive: Boolean(archive) };
  });
}

const sessions = readdirSync(agents).flatMap((agentId) => {
  const database = join(agents, agentId, "agent", "openclaw-agent.sqlite");
  const found = existsSync(database) ? inDatabase(database) : inFolder(join(agents, agentId, "sessions"));
  return found.map((session) => ({ agentId, ...session }));
});
console.log(JSON.stringify(sessions));
