import { type Account, type Letter, Outbox, type Outcome } from "@openclaw/channels";
import type { Host } from "../host.js";
import { openAccounts } from "./accounts.js";
import { readMedia } from "./files.js";

const PATIENCE_MS = 15_000;

export function outboxOf(host: Host, accounts: readonly Account[], brief: boolean): Outbox {
  return new Outbox({
    accounts,
    brief,
    now: host.now,
    storage: host.storage,
    readMedia: (path, author) => readMedia(host, path, author),
    warn: (message) => host.log("warn", message),
  });
}

/** Resolves once a letter is durable. Where no channel is running, this process also sends it before it goes on. */
export async function post(host: Host, key: string, letter: Letter): Promise<{ outcome: Promise<Outcome> }> {
  if (host.chats) return host.chats.outbox.post(key, letter);
  const posted = await outboxOf(host, (await openAccounts(host)).accounts, true).post(key, letter);
  await posted.outcome;
  return posted;
}

/** For a caller who wants to know how it went. One that takes long is left in the outbox. */
export async function postAndWait(host: Host, key: string, letter: Letter): Promise<Outcome> {
  const { outcome } = await post(host, key, letter);
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, {
      status: "queued",
      reason: "The chat app is slow to take it.",
    });
    void outcome.then(resolve).finally(() => clearTimeout(timer));
  });
}
