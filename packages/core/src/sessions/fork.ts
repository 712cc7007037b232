import { OpenClawError } from "../errors.js";
import { decodeEntry } from "../log/decode.js";
import { encodeHeader } from "../log/header.js";
import type { Engine } from "../runtime/engine.js";
import type { Address, Session } from "./address.js";
import { findSession } from "./resolve.js";

const LINES_PER_WRITE = 500;

/** Copies a session, up to the end of its last finished turn, to an unused address of the same agent. */
export async function forkSession(engine: Engine, source: Session, to: Address): Promise<Session> {
  const { store, lanes, services } = engine;
  const taken = await findSession(store, to);
  const fork = {
    agentId: source.agentId,
    sessionKey: to.sessionKey,
    sessionId: to.sessionId ?? crypto.randomUUID(),
  };
  if (taken && (await lanes.peek(taken)).tipId !== null) {
    throw new OpenClawError(
      "session_exists",
      `The session "${to.sessionKey}" exists already. Choose another name.`,
    );
  }
  const { turn } = await lanes.peek(source);
  const { cwd = "" } = await services.agent(source.agentId);
  const about = { time: services.clock.now(), key: fork.sessionKey, cwd, parentSession: source.sessionId };

  const writer = await store.acquire(fork, new AbortController().signal);
  try {
    let lines = [encodeHeader(fork.sessionId, about)];
    for await (const { text } of store.read(source)) {
      const entry = decodeEntry(text);
      if (turn && entry?.type === "user" && entry.from?.turnId === turn.id) break;
      if (entry) lines.push(text);
      if (lines.length < LINES_PER_WRITE) continue;
      await writer.append(lines, { flush: false });
      lines = [];
    }
    await writer.append(lines);
  } finally {
    await writer.release();
  }
  // Whatever was waiting is the source's to answer.
  await lanes.of(fork).stop();
  if (to.sessionId === undefined) await store.bind(fork, to.sessionKey, taken?.sessionId);
  return fork;
}
