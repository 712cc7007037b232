import {
  type Account,
  type AccountState,
  type Address,
  type Letter,
  Outbox,
  type Outcome,
} from "@openclaw/channels";
import { isKoreanLocale, type Wording } from "@openclaw/internal/messages";
import { oncePer } from "../../plugin.js";
import { CONTAINMENT } from "../containment/api.js";
import { openAccounts } from "./accounts.js";
import { OUTGOING } from "./api.js";
import type { Context } from "./config.js";
import { readMedia } from "./files.js";

const PATIENCE_MS = 15_000;

/** Has its members while this process runs the chats. */
export const runningChats = oncePer(
  (_: Context): { outbox?: Outbox; states?: readonly AccountState[] } => ({}),
);

export function outboxOf(context: Context, accounts: readonly Account[], brief: boolean): Outbox {
  return new Outbox({
    accounts,
    brief,
    now: context.now,
    korean: isKoreanLocale(context.env),
    storage: context.storage,
    readMedia: (path, author) => readMedia(context, path, author),
    async review(letter) {
      let text: string | undefined = letter.text;
      for (const { review } of context.all(OUTGOING))
        if (review && text !== undefined) text = await review({ ...letter, text });
      return text;
    },
    onSettled(letter, outcome) {
      for (const { settled } of context.all(OUTGOING)) settled?.(letter, outcome);
    },
    async checkUrl(url, { agentId, sessionKey }) {
      if (sessionKey) await context.find(CONTAINMENT)?.checkLink({ agentId, sessionKey }, url);
    },
    warn: (message) => context.log("warn", message),
  });
}

export function wordingIn(context: Context, address: Address): Promise<Wording> {
  return outboxOf(context, [], true).languages.of(address);
}

/** Resolves once a letter is durable. Where no channel is running, this process also sends it before it goes on. */
export async function post(
  context: Context,
  key: string,
  letter: Letter,
): Promise<{ outcome: Promise<Outcome> }> {
  const { outbox } = runningChats(context);
  if (outbox) return outbox.post(key, letter);
  const posted = await outboxOf(context, (await openAccounts(context)).accounts, true).post(key, letter);
  await posted.outcome;
  return posted;
}

/** For a caller who wants to know how it went. One that takes long is left in the outbox. */
export async function postAndWait(context: Context, key: string, letter: Letter): Promise<Outcome> {
  const { outcome } = await post(context, key, letter);
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, {
      status: "queued",
      reason: "The chat app is slow to take it.",
    });
    void outcome.then(resolve).finally(() => clearTimeout(timer));
  });
}
