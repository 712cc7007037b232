import { messageOf } from "@openclaw/core";
import type { Account } from "./account.js";
import { pause, waitAfter } from "./back-off.js";
import { Handled } from "./handled.js";
import type { HubOptions } from "./hub-options.js";
import { reception } from "./inbound/reception.js";
import { Replies } from "./inbound/replies.js";

/** How soon a letter that another process left in the outbox is noticed. */
const SWEEP_MS = 30_000;
const FORGET_MS = 24 * 3_600_000;
/** A connection that lasted this long was sound, so the next failure starts the waits afresh. */
const STEADY_MS = 60_000;

export interface AccountState {
  channel: string;
  accountId: string;
  connected: boolean;
  bot?: string | undefined;
  lastError?: string | undefined;
}

export interface Hub {
  states: readonly AccountState[];
  stop(): Promise<void>;
}

/** Connects accounts to a runtime. It does not wait for the network, and reconnects for as long as it runs. */
export async function startHub(options: HubOptions): Promise<Hub> {
  const { accounts, outbox, storage, warn } = options;
  const stopping = new AbortController();
  const { signal } = stopping;
  const replies = new Replies(options);
  await outbox.resume();
  await replies.start();

  async function stayConnected(account: Account, state: AccountState): Promise<void> {
    const receiver = reception(account, options, replies, signal);
    for (let failures = 0; !signal.aborted; failures++) {
      const since = Date.now();
      try {
        state.bot = await account.connection.identify(signal);
        state.connected = true;
        await account.connection.listen(receiver, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (Date.now() - since > STEADY_MS) failures = 0;
        if (failures === 0 || state.lastError !== messageOf(error))
          warn(`${account.channel} (${account.accountId}): ${messageOf(error)}`);
        Object.assign(state, { connected: false, lastError: messageOf(error) });
        await pause(waitAfter(error, failures), signal);
      }
    }
  }

  async function every(ms: number, job: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await job().catch((error: unknown) => warn(messageOf(error)));
      await pause(ms, signal);
    }
  }

  const states: AccountState[] = [];
  const work = accounts.map((account) => {
    const state = { channel: account.channel, accountId: account.accountId, connected: false };
    states.push(state);
    return stayConnected(account, state);
  });
  const handled = new Handled(storage.records("chat-handled"));
  work.push(
    every(SWEEP_MS, () => outbox.resume()),
    every(SWEEP_MS, () => replies.catchUp()),
    every(FORGET_MS, () => handled.forgetOld()),
  );

  return {
    states,
    async stop() {
      stopping.abort();
      await Promise.all(work);
      await replies.stop();
    },
  };
}
