// A browser cannot send the gateway's secret with a link, so each link carries its own right to one file.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Context } from "./config.js";

const VALID_MS = 86_400_000;

export type Ticket = { agentId: string; name: string; mimeType: string } & (
  | { id: string }
  | { path: string }
);

export async function urlFor(context: Context, ticket: Ticket): Promise<string> {
  const body = Buffer.from(JSON.stringify({ ...ticket, until: context.now() + VALID_MS })).toString(
    "base64url",
  );
  return `/files/${body}.${await signatureOf(context, body)}`;
}

/** Undefined for a link that we did not make, or that has run out. */
export async function ticketAt(context: Context, path: string): Promise<Ticket | undefined> {
  const [, body, given] = /^\/files\/([\w-]+)\.([\w-]{43})$/.exec(path) ?? [];
  if (!body || !given) return undefined;
  if (!timingSafeEqual(Buffer.from(given), Buffer.from(await signatureOf(context, body)))) return undefined;
  const ticket = JSON.parse(Buffer.from(body, "base64url").toString());
  return ticket.until > context.now() ? ticket : undefined;
}

/** The secret makes a new one end all links. The stored salt keeps a link from helping to guess a weak secret. */
async function signatureOf({ storage, serving }: Context, body: string): Promise<string> {
  const records = storage.records("file-links");
  if (!(await records.get("salt")))
    await records.update("salt", (salt) => salt ?? randomBytes(32).toString("hex"));
  const key = `${await records.get("salt")}${(await serving?.secret()) ?? ""}`;
  return createHmac("sha256", key).update(body).digest("base64url");
}
