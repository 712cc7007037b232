import { expect } from "vitest";
import { hashes, transcript, writeFiles } from "../../../../packages/migrate/src/upstream.fixture.js";
import { homeWithModel, textOf } from "./setup.js";

export * from "../../../../packages/migrate/src/upstream.fixture.js";

/** Where the state directory was when OpenClaw wrote it. */
export const OLD_PLACE = "/home/someone-else/.openclaw";

/** A home with a config and a workspace as OpenClaw leaves them, and these files. */
export async function upstreamHome(answer, files = {}, { defaults, ...config } = {}) {
  const { home, model } = await homeWithModel(answer, {
    model: { cost: { input: 1, output: 1 } },
    defaults: { workspace: `${OLD_PLACE}/workspace`, ...defaults },
    meta: { lastTouchedVersion: "2026.5.7" },
    gateway: { auth: { token: "a-token-of-sufficient-length" } },
    ...config,
  });
  writeFiles(home.path(), { "workspace/SOUL.md": "해적처럼 말한다.", ...files });
  return { home, model };
}

/** The files of one JSONL session that `main` points at. */
export const mainSession = (entries, id = "s1") => ({
  "agents/main/sessions/sessions.json": {
    "agent:main:main": { sessionId: id, sessionFile: `${OLD_PLACE}/agents/main/sessions/${id}.jsonl` },
  },
  [`agents/main/sessions/${id}.jsonl`]: `${transcript(id, entries).join("\n")}\n`,
});

/** A request's conversation, without the system prompt and the time stamps. */
export const said = ({ messages }) =>
  messages.slice(1).map((message) => textOf(message).replace(/^\[\w{3} .*?\] /, ""));

/** Gives a check that the files under `root` are as they are now, but for the ones named. */
export function watchFiles(root) {
  const before = hashes(root);
  return (...changed) => {
    const now = hashes(root);
    expect(Object.keys(before).filter((name) => now[name] !== before[name])).toEqual(changed);
  };
}
