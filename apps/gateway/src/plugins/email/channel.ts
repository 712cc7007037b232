import { type Channel, TryLater } from "@openclaw/channels";
import { renderPlain } from "@openclaw/channels/markup";
import { messageOf, OpenClawError } from "@openclaw/core";
import { createTransport } from "nodemailer";
import type { Notes } from "../channels/api.js";
import type { EmailKeys } from "./config.js";
import { watch, withInbox } from "./inbox.js";
import type { Thread } from "./incoming.js";
import { mailboxOf } from "./servers.js";

const SUBJECT_CHARS = 60;
/** A responder that does not mark its mail as automatic would otherwise be answered forever. */
const MAX_MAILS_A_DAY = 30;

type Stored = Thread & { day: string; mails: string[] };

export function emailChannel(keys: EmailKeys, notes: Notes, log: (message: string) => void): Channel {
  const mailbox = mailboxOf(keys);
  const { address } = mailbox;
  const { needsStartTls, ...server } = mailbox.smtp;
  const smtp = createTransport({
    ...server,
    requireTLS: needsStartTls,
    ignoreTLS: !needsStartTls,
    connectionTimeout: 10_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const refuse = (): Promise<never> =>
    Promise.reject(new OpenClawError("channel_refused", "A mail cannot be changed."));

  return {
    cannot: ["edit", "approve"],
    identify: (signal) => withInbox(mailbox, notes, signal).then(() => address),
    lacks: () =>
      smtp.verify().then(
        () => undefined,
        (error: unknown) => `It cannot send. The SMTP server says: ${messageOf(error)}`,
      ),

    listen: (receiver, signal) =>
      watch(mailbox, notes, signal, async (source, place) => {
        const mail = await (await import("./incoming.js")).readMail(source, place, mailbox);
        if (typeof mail === "string") return log(`A mail to ${address} gets no answer, because ${mail}.`);
        const { message, thread } = mail;
        const key = `thread:${message.chat.to}:${message.chat.threadId}`;
        const [day, stored] = [new Date().toDateString(), await notes.get<Stored>(key)];
        const mails = [...new Set([...(stored?.day === day ? stored.mails : []), message.id])];
        if (mails.length > MAX_MAILS_A_DAY)
          return log(
            `A mail to ${address} gets no answer, because its thread has had ${MAX_MAILS_A_DAY} today.`,
          );
        await notes.update<Stored>(key, () => ({ ...thread, day, mails }));
        await receiver.message(message);
      }),

    render: (markdown) => renderPlain(markdown, Number.POSITIVE_INFINITY),

    async send({ to, threadId }, message) {
      const thread = threadId ? await notes.get<Thread>(`thread:${to}:${threadId}`) : undefined;
      const file = "file" in message ? message.file : undefined;
      const text =
        "text" in message ? message.text : "url" in message.file ? message.file.url : message.file.name;
      const unique = crypto.randomUUID().replaceAll("-", "");
      const messageId = `<openclaw.${thread ? threadId : unique.slice(-16)}.${unique}@${address.split("@").at(-1)}>`;
      const mail = {
        ...{ from: address, to: { name: "", address: to }, text, messageId },
        subject: thread
          ? `Re: ${thread.subject.replace(/^(re\s*:\s*)+/i, "")}`
          : [...text.replace(/\n.*/s, "")].slice(0, SUBJECT_CHARS).join(""),
        ...(thread && { references: thread.references, inReplyTo: thread.references.at(-1) }),
        headers: {
          "Auto-Submitted": thread ? "auto-replied" : "auto-generated",
          "X-Auto-Response-Suppress": "All",
        },
        attachments:
          file && "bytes" in file ? [{ filename: file.name, content: Buffer.from(file.bytes) }] : [],
      };
      await smtp.sendMail(mail).catch(rethrow);
      return messageId;
    },

    edit: refuse,
    remove: refuse,
    typing: async () => {},
  };
}

/** A wrong password is no fault of the mail, which should go out once that is put right. */
function rethrow(error: unknown): never {
  const { code, responseCode } = error as { code?: string; responseCode?: number };
  const isFinal =
    (code === "EENVELOPE" || code === "EMESSAGE") && (responseCode ?? 500) >= 500 && responseCode !== 530;
  const reason = `The SMTP server did not take it. ${messageOf(error)}`;
  throw isFinal ? new OpenClawError("channel_refused", reason) : new TryLater(reason);
}
