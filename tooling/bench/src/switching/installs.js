// Usage: node tooling/bench/src/switching/installs.js <state directory>...
// Switches a copy of each directory that OpenClaw wrote, and throws at the first thing that is lost or changed.
// The copy's models are replaced by a loopback mock, and no gateway is started on it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { emptyHome } from "@openclaw/e2e/home";
import { modelServer, textOf } from "@openclaw/e2e/model-server";
import { piContext } from "@openclaw/e2e/pi";
import { hashes } from "../../../../packages/migrate/src/upstream.fixture.js";
import { onNewerNode } from "./newer-node.js";

const [QUESTION, ANSWER] = ["이어서 이야기하자", "네, 이어서 할게요"];
const messagesOf = (lines) => lines.flatMap(({ message }) => message ?? []);
const textsOf = (messages) => messages.map((message) => textOf(message).trim()).filter(Boolean);

/** What OpenClaw sends: the live branch, from its last reset or compaction. */
function contextOf(lines) {
  const path = [];
  for (let line = lines.at(-1); line; line = lines.find(({ id }) => id === line.parentId)) path.unshift(line);
  const cut = path.findLast(({ type }) => type === "reset" || type === "compaction");
  const start = cut ? path.findIndex(({ id }) => id === (cut.firstKeptEntryId ?? cut.id)) : 0;
  const isSent = ({ provider, stopReason }) => provider !== "openclaw" && stopReason !== "error";
  return {
    kept: [
      ...(cut?.summary ? [cut.summary.trim()] : []),
      ...textsOf(messagesOf(path.slice(start)).filter(isSent)),
    ],
    dropped: textsOf(messagesOf(path.slice(0, start))),
  };
}

async function checkHistory(home, { agentId, sessionId, lines, isArchive }) {
  const which = ["--agent", agentId, "--session-id", sessionId];
  if (isArchive) {
    const { entries } = await home.json("sessions", "show", ...which);
    const shown = entries
      .map(({ entry }) => entry)
      .filter(({ type }) => /^(user|assistant|tool_result)$/.test(type));
    return assert.deepEqual(textsOf(shown), textsOf(messagesOf(lines)));
  }
  const { stdout } = await home.run("sessions", "export", ...which);
  assert.deepEqual(
    messagesOf(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ),
    messagesOf(lines),
  );
}

async function checkNextTurn(home, model, { agentId, sessionId, lines }, key) {
  const { result } = await home.json("agent", "--agent", agentId, "--session-key", key, "-m", QUESTION);
  assert.equal(result.meta.agentMeta.sessionId, sessionId);
  const { kept, dropped } = contextOf(lines);
  let rest = textsOf(model.requests.at(-1).messages.slice(1)).join("\n");
  let at = 0;
  for (const text of [...kept, QUESTION]) {
    at = rest.indexOf(text, at);
    assert(at >= 0, `${key} was continued without this, or out of order: ${text}`);
    rest = rest.slice(0, at) + rest.slice(at + text.length);
  }
  for (const text of dropped) assert(!rest.includes(text), `${key} was continued with: ${text}`);
  const transcript = `agents/${agentId}/sessions/${sessionId}.jsonl`;
  assert.deepEqual(textsOf(piContext(home.path(transcript))).slice(-2), [QUESTION, ANSWER]);
  return transcript;
}

async function check(source, model) {
  const home = emptyHome(undefined, { OPENCLAW_GATEWAY_TOKEN: "a-token" });
  try {
    // Even a reader leaves files beside a database, so it gets a copy of its own.
    const reference = join(home.dir, "reference");
    for (const copy of [home.path(), reference]) cpSync(source, copy, { recursive: true });
    execFileSync("chmod", ["-R", "u+w", home.dir]);
    const { agents, ...rest } = JSON.parse(home.read("openclaw.json"));
    const mock = model.config({}, { ...agents.defaults, model: "mock/m1", models: undefined });
    home.write("openclaw.json", { ...rest, models: mock.models, agents: { ...agents, ...mock.agents } });
    const sessions = onNewerNode("read-install.js", reference);
    const before = hashes(home.path());

    const { jobs } = await home.json("migrate");
    for (const session of sessions) await checkHistory(home, session);
    const continued = [];
    for (const session of sessions.filter(({ keys }) => keys.length > 0))
      continued.push(await checkNextTurn(home, model, session, session.keys[0]));
    const after = hashes(home.path());
    const changed = Object.keys(before).filter((name) => before[name] !== after[name]);
    assert.deepEqual(
      changed.filter((name) => !continued.includes(name)),
      [],
    );

    const count = messagesOf(sessions.flatMap(({ lines }) => lines)).length;
    const mains = sessions.filter(({ agentId, keys }) => keys.includes(`agent:${agentId}:main`)).length;
    console.log(
      `${basename(source)}: ${count} messages in ${sessions.length} transcripts, all present; ${jobs} jobs`,
    );
    console.log(
      `  ${continued.length} sessions continued with the same context and read by pi, ${mains} of them main`,
    );
    console.log(
      `  ${Object.keys(before).length} files, of which ${changed.length} changed: transcripts that were continued`,
    );
  } finally {
    await home.remove();
  }
}

if (process.argv.length < 3) throw new Error("Give one or more state directories.");
const model = await modelServer(() => ANSWER);
try {
  for (const source of process.argv.slice(2)) await check(source, model);
} finally {
  model.close();
}
