import type { Command, CommandContext, CommandResult, Extension } from "@openclaw/core";
import type { Host } from "../host.js";

/** `/undo`, `/redo` and `/rehearse`. What they do is loaded when one is typed. */
export function trialCommands(host: Host): Extension {
  /** By session, what `/stop` has to end. */
  const running = new Map<string, AbortController>();

  function takeBack(name: "undo" | "redo", description: string): Command {
    return {
      name,
      description,
      async run(args, { agentId, sessionKey }) {
        const { undoTurn } = await import("../changes/take-back.js");
        const { sessions } = host.runtime;
        if (!args && !(await sessions.require({ sessionKey }).catch(() => undefined)))
          return { reply: `Nothing to ${name}.` };
        const params = args ? { id: args } : { sessionKey, redo: name === "redo" };
        return { reply: (await undoTurn(await host.agents.parts(agentId), params)).text };
      },
    };
  }

  async function rehearseCommand(
    text: string,
    { agentId, sessionId, sessionKey, origin }: CommandContext,
  ): Promise<CommandResult> {
    const { describeRehearsal, rehearsalsOf, rehearse } = await import("./rehearse.js");
    const parts = await host.agents.parts(agentId);
    const [, verb, id = ""] =
      /^(apply|discard)\s+([0-9a-f]{8})$/i.exec(text)?.map((word) => word.toLowerCase()) ?? [];
    if (verb === "apply")
      return { reply: (await (await import("../changes/take-back.js")).applyRehearsal(parts, id)).text };
    if (verb === "discard")
      return rehearsalsOf(parts)
        .discard(id)
        .then(() => ({ reply: "Discarded." }));
    if (/^(apply|discard)?$/i.test(text))
      return { reply: "Use /rehearse <message>, and then /rehearse apply <id> or /rehearse discard <id>." };
    const controller = running.get(sessionId) ?? new AbortController();
    running.set(sessionId, controller);
    const stopListening = host.peers?.listen(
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
    name: "trials",
    commands: [
      takeBack("undo", "Take back what the last turn did to the workspace: /undo [turn]"),
      takeBack("redo", "Take back the last undo"),
      {
        name: "rehearse",
        description: "Try a message without its effects: /rehearse <message>",
        run: rehearseCommand,
      },
    ],
    aborted({ sessionId }) {
      running.get(sessionId)?.abort();
      host.peers?.publish("stop-rehearsal", sessionId);
      return running.has(sessionId) ? ["rehearsal"] : [];
    },
  };
}
