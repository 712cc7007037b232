import { messageOf, OWNER } from "@openclaw/core";
import * as z from "zod";
import { addressFor, isOwnersChat, routeTo } from "../../delivery.js";
import { Refusal } from "../guard.js";
import { LIMITS } from "../limits.js";
import { unsetVariableIn } from "../settings.js";
import { bearerOf, type Exchange, readJson, sendJson } from "./reply.js";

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

const ORIGIN = { ...OWNER, source: "hook" } as const;

/** Webhooks have a token of their own, which is good for nothing else. */
export async function handle(exchange: Exchange): Promise<void> {
  const { request, guard, path, loaded } = exchange;
  const { enabled, token } = loaded.config.hooks ?? {};
  if (!enabled)
    throw new Refusal(404, "hooks_disabled", "Webhooks are off. Set hooks.enabled and hooks.token.");
  const given = [bearerOf(request), request.headers["x-openclaw-token"]?.toString()];
  guard.checkAgainst(request, given, unsetVariableIn(token) ? undefined : token, "token");
  const hook = path.endsWith("/wake") ? wake : path.endsWith("/agent") ? agent : undefined;
  if (!hook) throw new Refusal(404, "not_found", `There is no hook at ${path}.`);
  if (request.method !== "POST") throw new Refusal(405, "method_not_allowed", `${path} takes POST.`);
  sendJson(exchange.response, 200, { ok: true, ...(await hook(exchange)) });
}

async function wake({ host, request }: Exchange): Promise<object> {
  const { text, mode } = await readJson(request, wakeSchema, LIMITS.hookBodyBytes);
  const event = `A webhook reports: ${text}`;
  if (mode === "now") await host.runtime.submit({ text: event, origin: ORIGIN, key: keyOf(request.headers) });
  else await host.runtime.sessions.tell({}, event);
  return { mode };
}

async function agent({ host, request, loaded }: Exchange): Promise<object> {
  const body = await readJson(request, agentSchema, LIMITS.hookBodyBytes);
  const { allowRequestSessionKey, allowedAgentIds = ["*"] } = loaded.config.hooks ?? {};
  if (body.sessionKey && !allowRequestSessionKey) {
    throw new Refusal(
      400,
      "invalid_params",
      "A hook may name its session only if hooks.allowRequestSessionKey is true.",
    );
  }
  const key = keyOf(request.headers) ?? crypto.randomUUID();
  const target = await host.agents.target({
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
  // Callers set `deliver` by habit, so having no chat is a refusal only for one that named a chat.
  const address = body.deliver
    ? await addressFor(host, body).catch((error: unknown) => {
        if (body.to) throw new Refusal(400, "no_channel", messageOf(error));
      })
    : undefined;
  // Whoever reads the reply is the audience, so a turn for a group gets no memory.
  const chat = !address || (await isOwnersChat(host, address)) ? "direct" : "group";
  await host.runtime.submit({
    ...target,
    key,
    text: body.message,
    instructions: `The next message comes from the webhook ${JSON.stringify(body.name)}, not from the user.`,
    // A turn whose origin names a chat is answered there, also after a restart.
    origin: address ? { ...ORIGIN, chat, ...routeTo(address) } : ORIGIN,
    model: body.model,
    timeoutMs: body.timeoutSeconds && body.timeoutSeconds * 1000,
  });
  return { runId: key };
}

/** Senders of webhooks retry. With this header, a retry runs nothing twice. */
function keyOf(headers: Exchange["request"]["headers"]): string | undefined {
  return headers["idempotency-key"]?.toString().slice(0, 256);
}
