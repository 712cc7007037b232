import { type Account, noteDebts, startHub, TryLater } from "@openclaw/channels";
import type { Host } from "../host.js";
import { openAccounts } from "./accounts.js";
import { answerByButton, chatAttendant } from "./approvals.js";
import { saveInbound } from "./files.js";
import { outboxOf } from "./post.js";
import { shareStates } from "./status.js";

/** A chat app gives each message to one listener. So among gateways on one database, one runs the chats. */
export async function startChannels(host: Host): Promise<() => Promise<void>> {
  const { peers, runtime, storage } = host;
  if (!peers) return runChats(host);
  const stopNoting = noteDebts({ runtime, storage, warn: (message) => host.log("warn", message) });
  const resign = peers.lead("chat channels", (isMine) => runChats(host, isMine));
  return () => resign().finally(stopNoting);
}

async function runChats(host: Host, isMine?: () => boolean): Promise<() => Promise<void>> {
  const { accounts: opened, problems } = await openAccounts(host);
  const accounts = isMine ? opened.map((account) => silentUnless(isMine, account)) : opened;
  for (const problem of problems) host.log("error", problem);
  const outbox = outboxOf(host, accounts, false);
  const stopAttending = host.approvals.attend(chatAttendant(host, outbox));
  const hub = await startHub({
    accounts,
    outbox,
    runtime: host.runtime,
    storage: host.storage,
    async settings() {
      const { bindings, session, commands } = (await host.config.current()).config;
      return { bindings, session, owners: commands?.ownerAllowFrom };
    },
    resolveAgent: async (id) => (await host.agents.parts(id)).agent.id,
    saveFile: (...file) => saveInbound(host, ...file),
    now: host.now,
    onPress: answerByButton(host),
    warn: (message) => host.log("warn", message),
    debug: (message) => host.log("debug", message),
  }).catch(async (error: unknown) => {
    stopAttending();
    await outbox.close();
    throw error;
  });
  host.chats = { outbox, states: hub.states };
  const stopSharing = shareStates(host, hub.states);
  return async () => {
    stopSharing();
    stopAttending();
    await hub.stop();
    await outbox.close();
    host.chats = undefined;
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
