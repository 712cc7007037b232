import { type Account, noteDebts, startHub, TryLater } from "@openclaw/channels";
import type { RunningService } from "../../plugin.js";
import { MEDIA } from "../media/api.js";
import { openAccounts } from "./accounts.js";
import { answerByButton, chatAttendant } from "./approvals.js";
import type { Context } from "./config.js";
import { saveInbound } from "./files.js";
import { outboxOf, runningChats } from "./post.js";
import { shareStates } from "./status.js";

/** A chat app gives each message to one listener. So among gateways on one database, one runs the chats. */
export async function startChannels(context: Context): Promise<RunningService> {
  const { peers, runtime, storage } = context;
  const problem = (): string | undefined =>
    runningChats(context).states?.flatMap(({ channel, accountId, connected, lastError }) =>
      !connected && lastError ? `${channel} (${accountId}): ${lastError}` : [],
    )[0];
  if (!peers) return { problem, stop: await runChats(context) };
  const stopNoting = noteDebts({ runtime, storage, warn: (message) => context.log("warn", message) });
  const resign = peers.lead("chat channels", (isMine) => runChats(context, isMine));
  return { problem, stop: () => resign().finally(stopNoting) };
}

async function runChats(context: Context, isMine?: () => boolean): Promise<() => Promise<void>> {
  const { accounts: opened, problems } = await openAccounts(context);
  const accounts = isMine ? opened.map((account) => silentUnless(isMine, account)) : opened;
  for (const problem of problems) context.log("error", problem);
  const outbox = outboxOf(context, accounts, false);
  const stopAttending = context.approvals.attend(chatAttendant(context, outbox, accounts));
  const hub = await startHub({
    accounts,
    outbox,
    runtime: context.runtime,
    storage: context.storage,
    async settings() {
      const { bindings, session, commands } = await context.settings();
      return { bindings, session, owners: commands?.ownerAllowFrom };
    },
    resolveAgent: async (id) => (await context.agent(id)).agent.id,
    saveFile: (...file) => saveInbound(context, ...file),
    attach: context.find(MEDIA)?.attach,
    now: context.now,
    onPress: answerByButton(context),
    warn: (message) => context.log("warn", message),
    debug: (message) => context.log("debug", message),
  }).catch(async (error: unknown) => {
    stopAttending();
    await outbox.close();
    throw error;
  });
  Object.assign(runningChats(context), { outbox, states: hub.states });
  const stopSharing = shareStates(context, hub.states);
  return async () => {
    stopSharing();
    stopAttending();
    await hub.stop();
    await outbox.close();
    Object.assign(runningChats(context), { outbox: undefined, states: undefined });
  };
}

/** A gateway that wakes from a freeze hears of replies which its successor has sent already. */
function silentUnless(isMine: () => boolean, account: Account): Account {
  const { connection } = account;
  const guarded =
    <Args extends unknown[], Result>(effect: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      isMine()
        ? effect.apply(connection, args)
        : Promise.reject(new TryLater("Another gateway runs the chats now."));
  const { send, edit, remove } = connection;
  return {
    ...account,
    connection: { ...connection, send: guarded(send), edit: guarded(edit), remove: guarded(remove) },
  };
}
