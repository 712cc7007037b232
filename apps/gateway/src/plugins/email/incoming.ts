import type { Incoming } from "@openclaw/channels";
import { digest } from "@openclaw/core";
import { simpleParser } from "mailparser";
import { withoutQuotes } from "./quotes.js";
import type { Mailbox } from "./servers.js";
import { isAuthentic, isAutomatic } from "./trust.js";

const MAX_REFERENCES = 20;
const MAX_HTML_CHARS = 2_000_000;
/** The id of a mail of ours names its thread, for programs that send back nothing else. */
const OWN_ID = /^<openclaw\.([0-9a-f]{16})\./;

/** What a reply needs in order to join a thread. */
export interface Thread {
  subject: string;
  references: string[];
}

const threadIdOf = (text: string): string => digest(text).slice(0, 16);

/** Gives the reason, for a mail that gets no answer. `place` stands in for a missing Message-ID. */
export async function readMail(
  source: Buffer,
  place: string,
  { address, authservId }: Pick<Mailbox, "address" | "authservId">,
): Promise<{ message: Incoming; thread: Thread } | string> {
  const mail = await simpleParser(source, {
    skipTextToHtml: true,
    skipImageLinks: true,
    maxHtmlLengthToParse: MAX_HTML_CHARS,
  }).catch(() => undefined);
  const [author, ...others] = mail?.from?.value ?? [];
  const from = author?.address?.toLowerCase();
  if (!mail || !from || others.length > 0) return "it cannot be read, or has no single sender";
  if (from === address || isAutomatic(mail.headerLines, from)) return "it is automatic, or from a list";
  if (!isAuthentic(mail.headerLines, from, authservId))
    return `${authservId} has not confirmed that it is from ${JSON.stringify(from)}`;

  const { messageId, inReplyTo, subject = "", text = "" } = mail;
  const earlier = [...new Set([mail.references ?? [], inReplyTo ?? []].flat())];
  const chain = [...earlier, ...(messageId ? [messageId] : [])];
  const threadId =
    chain.map((id) => OWN_ID.exec(id)?.[1]).find(Boolean) ?? threadIdOf(`${from} ${chain[0] ?? place}`);
  return {
    thread: { subject, references: chain.filter((_, at) => at === 0 || at >= chain.length - MAX_REFERENCES) },
    message: {
      id: digest(messageId ?? place),
      kind: "direct",
      chat: { to: from, threadId },
      sender: { id: from, name: author?.name || from },
      // With its subject in front, a mail is never taken for a command.
      text: `Subject: ${subject}\n\n${withoutQuotes(text, subject, earlier.length > 0 || /^re\s*:/i.test(subject))}`,
      mentioned: true,
      exposedBy: "an e-mail",
      attachments: mail.attachments.map(({ filename, contentType, content }, index) => ({
        name: filename ?? `attachment-${index + 1}`,
        mimeType: contentType,
        download: async () => content,
      })),
    },
  };
}
