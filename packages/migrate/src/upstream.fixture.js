// State directories as OpenClaw writes them, with the columns that a migration reads.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sqlite from "node-sqlite3-wasm";

const TIME = Date.parse("2026-03-01T09:00:00Z");

export const user = (content) => ({ type: "message", message: { role: "user", content } });
export const assistant = (text) => ({
  type: "message",
  message: { role: "assistant", content: [{ type: "text", text }], stopReason: "stop" },
});

/** A header, then the entries. Each follows the one before it, unless it names its own `parentId`. */
export function transcript(id, entries, version = 3) {
  const timestamp = new Date(TIME).toISOString();
  const idAt = (index) => (index < 0 ? null : (entries[index].id ?? `e${index}`));
  return [
    { type: "session", version, id, timestamp, cwd: "/home/someone/.openclaw/workspace" },
    ...entries.map((entry, index) => ({ id: idAt(index), parentId: idAt(index - 1), timestamp, ...entry })),
  ].map((line) => JSON.stringify(line));
}

export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(root, name), isRaw ? content : JSON.stringify(content));
  }
}

/** By path, the hash of every file. */
export function hashes(root) {
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [
        path.slice(root.length + 1),
        createHash("sha256").update(readFileSync(path)).digest("hex"),
      ]),
  );
}

/** A valid zstd frame of stored blocks. Node 20 has no compressor. */
export function zstd(text) {
  const bytes = Buffer.from(text);
  const parts = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38])];
  for (let start = 0; start < bytes.length; start += 65_536) {
    const block = bytes.subarray(start, start + 65_536);
    const head = Buffer.alloc(3);
    head.writeUIntLE((block.length << 3) | Number(start + block.length === bytes.length), 0, 3);
    parts.push(head, block);
  }
  return Buffer.concat(parts);
}

/** What `pending` writes stays in the WAL, as it does when OpenClaw is killed. */
function database(path, version, fill, pending) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.draft`;
  const db = new sqlite.Database(draft);
  db.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
    PRAGMA wal_autocheckpoint = 0; PRAGMA user_version = ${version}; BEGIN`);
  fill(db);
  db.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  pending?.(db);
  copyFileSync(draft, path);
  if (pending) copyFileSync(`${draft}-wal`, `${path}-wal`);
  else rmSync(`${path}-wal`, { force: true });
  db.close();
  rmSync(draft);
  return path;
}

/** `sessions` are `{key, id, rows, entry}`. A row is a JSON text, or the bytes of a zstd frame. */
export function agentDatabase(root, agentId, sessions, { version = 23, pending, sql = "" } = {}) {
  function insert(db, { key, id, rows, entry = {} }) {
    if (key) db.run("REPLACE INTO session_nodes VALUES (?, ?, ?)", [key, id, JSON.stringify(entry)]);
    for (const [seq, row] of rows.entries()) {
      const [json, packed] = typeof row === "string" ? [row, null] : [null, row];
      db.run("INSERT OR IGNORE INTO transcript_events VALUES (?, ?, ?, ?, ?)", [id, seq, json, TIME, packed]);
    }
  }
  return database(
    join(root, "agents", agentId, "agent", "openclaw-agent.sqlite"),
    version,
    (db) => {
      db.exec(`CREATE TABLE session_nodes (session_key TEXT PRIMARY KEY, current_session_id TEXT, entry_json TEXT);
        CREATE TABLE transcript_events (session_id TEXT, seq INTEGER, event_json TEXT, created_at INTEGER,
          event_zstd BLOB, PRIMARY KEY (session_id, seq)); ${sql}`);
      for (const session of sessions) insert(db, session);
    },
    pending && ((db) => pending.map((session) => insert(db, session))),
  );
}

export function stateDatabase(root, { jobs = [], setUp = [], approvals, version = 18 } = {}) {
  return database(join(root, "state", "openclaw.sqlite"), version, (db) => {
    db.exec(`CREATE TABLE cron_jobs (job_id TEXT, declaration_key TEXT, name TEXT, agent_id TEXT, job_json TEXT);
      CREATE TABLE workspace_setup_state (workspace_path TEXT, setup_completed_at TEXT);
      CREATE TABLE exec_approvals_config (raw_json TEXT)`);
    for (const job of jobs)
      db.run("INSERT INTO cron_jobs VALUES (?, NULL, ?, NULL, ?)", [job.id, job.name, JSON.stringify(job)]);
    for (const path of setUp) db.run("INSERT INTO workspace_setup_state VALUES (?, '2026-03-01')", [path]);
    if (approvals) db.run("INSERT INTO exec_approvals_config VALUES (?)", [JSON.stringify(approvals)]);
  });
}

export const cronJob = (id, more = {}) => ({
  id,
  name: `브리핑 ${id}`,
  enabled: true,
  schedule: { kind: "cron", expr: "0 9 * * *", tz: "Asia/Seoul" },
  sessionTarget: "isolated",
  wakeMode: "now",
  payload: { kind: "agentTurn", message: "오늘 일정" },
  delivery: { mode: "none" },
  ...more,
});
