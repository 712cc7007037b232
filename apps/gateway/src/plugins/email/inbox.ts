import { TryLater } from "@openclaw/channels";
import { messageOf } from "@openclaw/core";
import { ImapFlow } from "imapflow";
import { conveyor, type Notes } from "../channels/api.js";
import type { Mailbox } from "./servers.js";

/** For servers that announce nothing, or stop doing so. */
const POLL_MS = 30_000;
const IDLE_AFTER_MS = 200;
const MAX_MAIL_BYTES = 40 * 1024 * 1024;

/** How far the folder has been read. Its flags are never changed, so a person can read along. */
interface Bookmark {
  validity: string;
  next: number;
  /** When the last mail that was read had arrived. It counts only if the server numbers its mail anew. */
  time: number;
  isRenumbered?: boolean;
}

const keyOf = ({ imap, folder }: Mailbox): string => `read:${imap.auth.user}@${imap.host}/${folder}`;

/** Runs `work` with the folder open. The first time, all that is in it counts as read. */
export async function withInbox(
  mailbox: Mailbox,
  notes: Notes,
  signal: AbortSignal,
  work?: (client: ImapFlow) => Promise<void>,
): Promise<void> {
  const { needsStartTls, ...server } = mailbox.imap;
  const client = new ImapFlow({
    ...server,
    ...(!server.secure && { doSTARTTLS: needsStartTls }),
    logger: false,
    autoIdleDelay: IDLE_AFTER_MS,
  });
  const close = (): void => client.close();
  client.on("error", close);
  signal.addEventListener("abort", close);
  try {
    const { uidValidity, uidNext } = await client
      .connect()
      .then(() => client.mailboxOpen(mailbox.folder, { readOnly: true }))
      .catch(rethrow);
    const validity = String(uidValidity);
    await notes.update<Bookmark>(keyOf(mailbox), (mark = { validity, next: uidNext, time: Date.now() }) =>
      mark.validity === validity ? mark : { validity, next: 1, time: mark.time, isRenumbered: true },
    );
    await work?.(client);
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}

/** Hands over each new mail in order, and moves the bookmark once `take` has resolved. */
export function watch(
  mailbox: Mailbox,
  notes: Notes,
  signal: AbortSignal,
  take: (source: Buffer, place: string) => Promise<void>,
): Promise<void> {
  return withInbox(mailbox, notes, signal, async (client) => {
    async function readNew(): Promise<void> {
      const mark = (await notes.get<Bookmark>(keyOf(mailbox))) as Bookmark;
      // A range that ends in * always holds the newest mail.
      const found = (await client.search({ uid: `${mark.next}:*` }, { uid: true })) || [];
      for (const uid of found.filter((one) => one >= mark.next).sort((a, b) => a - b)) {
        if (signal.aborted) return;
        const mail = await client.fetchOne(
          String(uid),
          { source: { maxLength: MAX_MAIL_BYTES }, internalDate: true },
          { uid: true },
        );
        if (!client.usable) throw new TryLater("The IMAP server has closed the connection.");
        const time = mail ? new Date(mail.internalDate ?? 0).getTime() : 0;
        const source = mail ? mail.source : undefined;
        if (source && !(mark.isRenumbered && time <= mark.time))
          await take(source, `${mark.validity}:${uid}`);
        await notes.update<Bookmark>(keyOf(mailbox), (now = mark) => ({
          ...now,
          next: uid + 1,
          time: Math.max(now.time, time),
        }));
      }
      if (mark.isRenumbered)
        await notes.update<Bookmark>(keyOf(mailbox), (now = mark) => ({ ...now, isRenumbered: false }));
    }
    const events = conveyor(signal);
    const check = (): void => events.add(readNew);
    client.on("exists", check);
    client.on("close", () => events.fail(new TryLater("The IMAP server has closed the connection.")));
    const timer = setInterval(check, POLL_MS);
    check();
    await events.ended.finally(() => clearInterval(timer));
  });
}

function rethrow(error: unknown): never {
  const { authenticationFailed, responseText } = error as {
    authenticationFailed?: boolean;
    responseText?: string;
  };
  if (authenticationFailed)
    throw new TryLater(
      "The IMAP server does not accept the password. Many want an app password, and IMAP turned on.",
    );
  throw new TryLater(`The mailbox cannot be opened. ${responseText ?? messageOf(error)}`);
}
