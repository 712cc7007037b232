import { messageOf, OWNER } from "@openclaw/core";
import * as z from "zod";
import type { Exchange } from "../../plugin.js";
import { Refusal } from "../../plugin.js";
import { chatsOf, routeTo } from "../channels/api.js";
import type { Context } from "./config.js";

const wakeSchema = z.object({
  text: z.string().trim().min(1),
  mode: z.enum(["now", "next-heartbeat"]).default("now"),
});

const agentSchema = z.object({
  message: z.string(),
  name: z.string().default("hook"),
  agentId: z.string().optional(),
  sessionKey: z.string().optional(),
  model: z.string().optional(),
  timeoutSeconds: z.number().nonnegative().optional(),
  deliver: z.boolean().optional(),
  channel: z.string().optional(),
  to: z.string().optional(),
});

const MAX_BYTES = 256 * 1024;
const ORIGIN = { ...OWNER, source: "hook" } as const;

/** Webhooks have a token of their own, which is good for nothing else. */
export async function handle(exchange: Exchange, context: Context): Promise<void> {
  const { path } = exchange;
  const { enabled, token } = (await context.settings()).hooks ?? {};
  if (!enabled)
    throw new Refusal(404, "hooks_disabled", "Webhooks are off. Set hooks.enabled and hooks.token.");
  exchange.expectToken(token, "x-openclaw-token");
  const hook = path.endsWith("/wake") ? wake : path.endsWith("/agent") ? agent : undefined;
  if (!hook) throw new Refusal(404, "not_found", `There is no hook at ${path}.`);
  exchange.expect("POST");
  exchange.sendJson({ ok: true, ...(await hook(exchange, context)) });
}

async function wake(exchange: Exchange, context: Context): Promise<object> {
  const { text, mode } = await exchange.readJson(wakeSchema, MAX_BYTES);
  const event = `A webhook reports: ${text}`;
  if (mode === "now")
    await context.runtime.submit({
      text: event,
      origin: ORIGIN,
      key: keyOf(exchange),
      exposedBy: "a webhook",
    });
  else await context.runtime.sessions.tell({}, event, "a webhook");
  return { mode };
}

async function agent(exchange: Exchange, context: Context): Promise<object> {
  const body = await exchange.readJson(agentSchema, MAX_BYTES);
  const { allowRequestSessionKey, allowedAgentIds = ["*"] } = (await context.settings()).hooks ?? {};
  if (body.sessionKey && !allowRequestSessionKey) {
    throw new Refusal(
      400,
      "invalid_params",
      "A hook may name its session only if hooks.allowRequestSessionKey is true.",
    );
  }
  const key = keyOf(exchange) ?? crypto.randomUUID();
  const target = await context.agents.target({
    agentId: body.agentId,
    sessionKey: body.sessionKey ?? `hook:${key}`,
  });
  if (!allowedAgentIds.includes("*") && !allowedAgentIds.includes(target.agentId)) {
    throw new Refusal(
      403,
      "agent_not_allowed",
      `The agent "${target.agentId}" is not in hooks.allowedAgentIds.`,
    );
  }
  const chats = chatsOf(context);
  // Callers set `deliver` by habit, so having no chat is a refusal only for one that named a chat.
  const address = body.deliver
    ? await chats.addressFor(body).catch((error: unknown) => {
        if (body.to) throw new Refusal(400, "no_channel", messageOf(error));
      })
    : undefined;
  // Whoever reads the reply is the audience, so a turn for a group gets no memory.
  const chat = !address || (await chats.isOwnersChat(address)) ? "direct" : "group";
  await context.runtime.submit({
    ...target,
    key,
    text: body.message,
    exposedBy: `the webhook ${JSON.stringify(body.name)}`,
    instructions: `The next message comes from the webhook ${JSON.stringify(body.name)}, not from the user.`,
    // A turn whose origin names a chat is answered there, also after a restart.
    origin: address ? { ...ORIGIN, chat, ...routeTo(address) } : ORIGIN,
    model: body.model,
    timeoutMs: body.timeoutSeconds && body.timeoutSeconds * 1000,
  });
  return { runId: key };
}

/** Senders of webhooks retry. With this header, a retry runs nothing twice. */
function keyOf({ request: { headers } }: Exchange): string | undefined {
  return headers["idempotency-key"]?.toString().slice(0, 256);
}
