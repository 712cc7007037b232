import type { CommandContext, CommandResult, Extension } from "@openclaw/core";
import type { PluginContext } from "../../plugin.js";

/** `/rehearse`. What it does is loaded when it is typed. */
export function rehearseCommands(context: PluginContext): Extension {
  /** By session, what `/stop` has to end. */
  const running = new Map<string, AbortController>();

  async function rehearseCommand(
    text: string,
    { agentId, sessionId, sessionKey, origin }: CommandContext,
  ): Promise<CommandResult> {
    const { applyRehearsal, describeRehearsal, rehearsalsOf, rehearse } = await import("./rehearse.js");
    const parts = await context.agent(agentId);
    const [, verb, id = ""] =
      /^(apply|discard)\s+([0-9a-f]{8})$/i.exec(text)?.map((word) => word.toLowerCase()) ?? [];
    if (verb === "apply") return { reply: (await applyRehearsal(parts, id)).text };
    if (verb === "discard")
      return (await rehearsalsOf(parts)).discard(id).then(() => ({ reply: "Discarded." }));
    if (/^(apply|discard)?$/i.test(text))
      return { reply: "Use /rehearse <message>, and then /rehearse apply <id> or /rehearse discard <id>." };
    const controller = running.get(sessionId) ?? new AbortController();
    running.set(sessionId, controller);
    const stopListening = context.peers?.listen(
      "stop-rehearsal",
      (id) => id === sessionId && controller.abort(),
    );
    try {
      return {
        reply: describeRehearsal(await rehearse(parts, { agentId, sessionKey, origin, text }, controller)),
      };
    } finally {
      stopListening?.();
      running.delete(sessionId);
    }
  }

  return {
    name: "rehearsals",
    commands: [
      {
        name: "rehearse",
        description: "Try a message without its effects: /rehearse <message>",
        run: rehearseCommand,
      },
    ],
    aborted({ sessionId }) {
      running.get(sessionId)?.abort();
      context.peers?.publish("stop-rehearsal", sessionId);
      return running.has(sessionId) ? ["rehearsal"] : [];
    },
  };
}
