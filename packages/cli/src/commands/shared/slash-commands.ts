import type { Gateway } from "../../gateway.js";

/** The commands that a session has now, those of skills and plugins included. Calls no model. */
export async function slashCommands(
  gateway: Gateway,
  sessionKey: string,
): Promise<{ name: string; description: string }[]> {
  const params = { sessionKey, message: "/help", idempotencyKey: crypto.randomUUID() };
  const { result } = await gateway.request("agent", params, { onAccepted() {} });
  const lines = [...(result.payloads[0]?.text ?? "").matchAll(/^\/(\S+) - (.*)$/gm)];
  return lines.map(([, name = "", description = ""]) => ({ name, description }));
}
