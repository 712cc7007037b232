import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Gateway } from "../gateway.js";

/**
 * Puts questions to the person behind the client, as elicitations. A tool would let the calling model answer them.
 * Gives the function that starts this for a session.
 */
export function relayQuestions(server: Server, gateway: Gateway): (sessionKey: string) => Promise<void> {
  gateway.on("exec.approval.requested", async ({ id, request, createdAtMs, expiresAtMs }) => {
    const settled = new AbortController();
    const stop = gateway.on("exec.approval.resolved", (outcome) => outcome.id === id && settled.abort());
    const answer = await server
      .elicitInput(
        { message: request.question, requestedSchema: { type: "object", properties: {} } },
        { signal: settled.signal, timeout: expiresAtMs - createdAtMs },
      )
      .catch(() => undefined);
    stop();
    // Another front end may have answered in the meantime.
    const decision = answer?.action === "accept" ? "allow-once" : "deny";
    await gateway.request("exec.approval.resolve", { id, decision }).catch(() => {});
  });
  return async (sessionKey) => {
    if (server.getClientCapabilities()?.elicitation)
      await gateway.request("exec.approval.attend", { sessionKey, alongside: true });
  };
}
