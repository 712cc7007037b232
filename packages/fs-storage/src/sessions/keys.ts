import { existsSync, lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { OpenClawError, type Records, type SessionRef } from "@openclaw/core";
import { makeDirectory, PRIVATE_FILE } from "../disk/files.js";
import { linesForwards } from "../disk/lines.js";
import { withLock } from "../disk/lock.js";
import { agentHome } from "../paths.js";
import { fileRecords, recordPath, recordText } from "../records.js";
import type { Layout } from "./layout.js";
import { UpstreamIndex } from "./upstream-index.js";

/** Which session each key points at: one small file for each key, with OpenClaw's index behind them. */
export class Keys {
  readonly #layout: Layout;
  readonly #upstream = new UpstreamIndex();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  async lookup(agentId: string, key: string): Promise<string | undefined> {
    return this.#resolve(agentId, key, await (await this.#records(agentId)).get(key));
  }

  async bind({ agentId, sessionId }: SessionRef, key: string, expected: string | undefined): Promise<string> {
    let winner = sessionId;
    await (await this.#records(agentId)).update(key, (stored) => {
      const current = this.#resolve(agentId, key, stored);
      winner = current === undefined || current === expected ? sessionId : current;
      return winner;
    });
    return winner;
  }

  async unbind({ agentId, sessionId }: SessionRef): Promise<void> {
    const records = await this.#records(agentId);
    for (const { key, value } of await records.list()) {
      if (value === sessionId)
        await records.update(key, (stored) => (stored === sessionId ? undefined : stored));
    }
  }

  /** By session id. */
  async all(agentId: string): Promise<Map<string, string>> {
    // Longest first, so that of two keys for one session the shorter is the one that stays.
    const pairs = (await this.pairs(agentId)).sort((a, b) => b.key.length - a.key.length);
    return new Map(pairs.map(({ key, sessionId }) => [sessionId, key]));
  }

  async pairs(agentId: string): Promise<{ key: string; sessionId: string }[]> {
    const own = new Map((await (await this.#records(agentId)).list()).map(({ key, value }) => [key, value]));
    return [...new Set([...this.#upstream.keys(this.#layout.sessions(agentId)), ...own.keys()])].flatMap(
      (key) => {
        const sessionId = this.#resolve(agentId, key, own.get(key));
        return sessionId === undefined ? [] : { key, sessionId };
      },
    );
  }

  #resolve(agentId: string, key: string, stored: unknown): string | undefined {
    return typeof stored === "string" ? stored : this.#upstream.lookup(this.#layout.sessions(agentId), key);
  }

  async #records(agentId: string): Promise<Records> {
    const folder = this.#layout.keys(agentId);
    if (!existsSync(folder)) await this.#rebuild(agentId, folder);
    return fileRecords(folder);
  }

  /** The folder is only an index: each of our transcripts names its key, and the newest one has it. */
  async #rebuild(agentId: string, folder: string): Promise<void> {
    const found: { key: string; sessionId: string; started: string }[] = [];
    for (const sessionId of this.#layout.sessionIds(agentId)) {
      const path = this.#layout.transcript({ agentId, sessionId });
      const header = lstatSync(path).isFile() ? await headerOf(path) : undefined;
      const key = header?.openclaw?.key;
      if (key && !key.endsWith(`:session:${sessionId}`))
        found.push({ key, sessionId, started: header.timestamp ?? "" });
    }
    if (found.length === 0 && !existsSync(this.#layout.sessions(agentId))) return;
    await withLock(agentHome(this.#layout.stateDir, agentId), "keys-lock", async () => {
      if (existsSync(folder)) return;
      const draft = `${folder}.tmp`;
      rmSync(draft, { recursive: true, force: true });
      makeDirectory(draft);
      for (const { key, sessionId } of found.sort((a, b) => (a.started < b.started ? -1 : 1))) {
        writeFileSync(recordPath(draft, key), recordText(key, sessionId), { mode: PRIVATE_FILE });
      }
      if (!existsSync(folder)) renameSync(draft, folder);
    }).catch((error: unknown) => {
      // Sessions in a directory that cannot be written can still be read, when there was nothing to index.
      if (found.length > 0 || !OpenClawError.is(error)) throw error;
    });
  }
}

async function headerOf(
  path: string,
): Promise<{ timestamp?: string; openclaw?: { key?: string } } | undefined> {
  for await (const { text } of linesForwards(path)) {
    try {
      return JSON.parse(text);
    } catch {
      break;
    }
  }
  return undefined;
}
