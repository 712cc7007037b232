import { chatRulesShape } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { forgiving } from "../channels/api.js";

const { enabled, dmPolicy, allowFrom } = chatRulesShape;

const server = (port: number) =>
  z.object({
    host: setting(z.string(), "The server's name."),
    port: setting(z.int().min(1).max(65_535), "Its port.", { default: port }),
    secure: setting(
      z.boolean(),
      "Uses TLS from the start, as is the default on ports 993 and 465. Otherwise STARTTLS is required, except on this machine.",
    ),
    user: setting(z.string(), "The name to sign in with, if it is not the address."),
    password: setting(z.string(), "The password for this server, if it has one of its own.", {
      secret: true,
    }),
  });

const account = z.object({
  ...{ enabled, dmPolicy, allowFrom },
  address: setting(z.string(), "The agent's own address."),
  password: setting(
    z.string(),
    "The mailbox's password. The default account can also take it from `EMAIL_PASSWORD`.",
    { secret: true },
  ),
  imap: setting(server(993), "The server that mail is read from."),
  smtp: setting(server(465), "The server that mail is sent through."),
  mailbox: setting(z.string(), "The folder that is read.", { default: "INBOX" }),
  authservId: setting(
    z.string(),
    "The first word of the `Authentication-Results` header that your server adds. It is known for Gmail.",
  ),
});

const email = account.extend({
  accounts: setting(
    z.record(z.string(), account),
    "More mailboxes, by id. Each has its own address and password, and inherits the other keys.",
  ),
});

export const config = z.object({
  channels: setting(
    z.object({ email: setting(forgiving(email), "The agent's mailbox.") }),
    "The chat services through which people reach the agents.",
  ),
});

export type EmailKeys = z.infer<typeof account>;
