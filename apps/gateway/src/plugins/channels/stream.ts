// What the plugin of a chat app needs when its events come over a socket.
import { OpenClawError } from "@openclaw/core";
import { serial } from "@openclaw/internal";
import { outgoingFetch } from "@openclaw/internal/net";
import type { Notes } from "./kit.js";

const MAX_BOOKMARKS = 200;
const MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024;
const DOWNLOAD_MS = 120_000;

export interface Conveyor {
  add(job: () => Promise<unknown>): void;
  fail(error: unknown): void;
  /** Settles as `Channel.listen` has to, once the job in hand is done. */
  ended: Promise<void>;
}

/** Takes events one at a time. After a failure none is taken, so nothing overtakes what has to come again. */
export function conveyor(signal: AbortSignal): Conveyor {
  const inOrder = serial();
  const failed = new AbortController();
  const over = AbortSignal.any([signal, failed.signal]);
  const fail = (error: unknown): void => failed.abort(error);
  const stopped = new Promise((resolve) =>
    over.aborted ? resolve(undefined) : over.addEventListener("abort", resolve),
  );
  return {
    fail,
    add: (job) => void inOrder(async () => over.aborted || job().catch(fail)),
    ended: stopped.then(() =>
      inOrder(async () => (signal.aborted ? undefined : failed.signal.throwIfAborted())),
    ),
  };
}

/** The newest message taken in each of the latest chats, from which to read on after a time away. */
export class Bookmarks {
  readonly #notes: Notes;

  constructor(notes: Notes) {
    this.#notes = notes;
  }

  async list(): Promise<[chat: string, id: string][]> {
    return (await this.#notes.get<[string, string][]>("bookmarks")) ?? [];
  }

  /** Ids are numerals that grow with time. */
  move(chat: string, id: string): Promise<void> {
    return this.#notes.update<[string, string][]>("bookmarks", (marks = []) => {
      const [, old = ""] = marks.find(([one]) => one === chat) ?? [];
      const newest = old.localeCompare(id, "en", { numeric: true }) > 0 ? old : id;
      return [...marks.filter(([one]) => one !== chat), [chat, newest] as [string, string]].slice(
        -MAX_BOOKMARKS,
      );
    });
  }
}

/** Fetches a file that someone sent, up to 20 MB. */
export async function download(url: string, init?: RequestInit): Promise<Uint8Array> {
  const { TryLater } = await import("@openclaw/channels");
  const response = await outgoingFetch(url, { ...init, signal: AbortSignal.timeout(DOWNLOAD_MS) }).catch(
    () => undefined,
  );
  if (!response?.ok || !response.body) throw new TryLater("The chat app did not hand over the file.");
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > MAX_DOWNLOAD_BYTES) throw new OpenClawError("file_too_large", "It is larger than 20 MB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
