import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Exchange, Refusal } from "../../plugin.js";
import type { Context } from "./config.js";
import { type Ticket, ticketAt } from "./tickets.js";
import { isHarmless, UNKNOWN_TYPE } from "./types.js";
import { locate } from "./workspace-files.js";

/** Whatever could hold a script is a download. The policy would stop it even if a browser showed it. */
export async function handle({ response, path, expect }: Exchange, context: Context): Promise<void> {
  expect("GET");
  const ticket = await ticketAt(context, path);
  if (!ticket) throw new Refusal(403, "forbidden", "This link is not valid any more. Reload the page.");
  const content = await open(context, ticket);
  if (!content) throw new Refusal(404, "not_found", `${ticket.name} is no longer there.`);
  const type = isHarmless(ticket.mimeType) ? ticket.mimeType : UNKNOWN_TYPE;
  const name = Buffer.from(ticket.name).toString("hex").replace(/../g, "%$&");
  response.writeHead(200, {
    "content-type": type === "text/plain" ? "text/plain; charset=utf-8" : type,
    "content-disposition": `${type === UNKNOWN_TYPE ? "attachment" : "inline"}; filename*=UTF-8''${name}`,
    "content-security-policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  });
  // A reader who leaves early is no failure.
  await pipeline(content, response).catch(() => {});
}

async function open(context: Context, ticket: Ticket): Promise<Readable | undefined> {
  if ("id" in ticket) {
    const bytes = await context.storage.attachments?.get(ticket.agentId, ticket.id);
    return bytes && Readable.from([bytes]);
  }
  // The agent may have put a link in the file's place since.
  const real = locate(await context.agent(ticket.agentId), ticket.path);
  return real ? createReadStream(real) : undefined;
}
