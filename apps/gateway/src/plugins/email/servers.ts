import { OpenClawError } from "@openclaw/core";
import { secretOf } from "../channels/api.js";
import type { EmailKeys } from "./config.js";

const AUTHSERV_IDS: Record<string, string> = { "imap.gmail.com": "mx.google.com" };

export interface Server {
  host: string;
  port: number;
  secure: boolean;
  /** A password crosses no network in the clear. */
  needsStartTls: boolean;
  auth: { user: string; pass: string };
}

export interface Mailbox {
  address: string;
  folder: string;
  authservId: string;
  imap: Server;
  smtp: Server;
}

/** Throws, naming the key, if one is missing. */
export function mailboxOf(keys: EmailKeys): Mailbox {
  const address = required(keys.address, "It has no address. Give --address.").toLowerCase();
  function serverOf(name: "imap" | "smtp", tlsPort: number): Server {
    const {
      host: named,
      port = tlsPort,
      secure = port === tlsPort,
      user = address,
      password = keys.password,
    } = keys[name] ?? {};
    const host = required(named, `It has no ${name}.host. Give --${name}.`);
    const pass = secretOf(password, "It has no password. Give --token, or set EMAIL_PASSWORD.");
    return {
      host,
      port,
      secure,
      needsStartTls: !secure && !/^(localhost|127(\.\d+){3}|::1)$/.test(host),
      auth: { user, pass },
    };
  }
  const [imap, smtp] = [serverOf("imap", 993), serverOf("smtp", 465)];
  const advice =
    "It has no authservId, without which anyone could forge a sender. Give --authserv-id: the first word of the Authentication-Results header that your server adds.";
  return {
    address,
    imap,
    smtp,
    folder: keys.mailbox ?? "INBOX",
    authservId: required(keys.authservId ?? AUTHSERV_IDS[imap.host], advice),
  };
}

function required(value: string | undefined, advice: string): string {
  if (value) return value;
  throw new OpenClawError("channel_invalid", advice);
}
