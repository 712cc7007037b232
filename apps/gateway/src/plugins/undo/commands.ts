import type { Command } from "@openclaw/core";
import type { PluginContext } from "../../plugin.js";

/** What they do is loaded when one is typed. */
export function undoCommands(context: PluginContext): Command[] {
  function takeBack(name: "undo" | "redo", description: string): Command {
    return {
      name,
      description,
      async run(args, { agentId, sessionKey }) {
        const { undoTurn } = await import("./take-back.js");
        const { sessions } = context.runtime;
        if (!args && !(await sessions.require({ sessionKey }).catch(() => undefined)))
          return { reply: `Nothing to ${name}.` };
        const params = args ? { id: args } : { sessionKey, redo: name === "redo" };
        return { reply: (await undoTurn(await context.agent(agentId), params)).text };
      },
    };
  }

  return [
    takeBack("undo", "Take back what the last turn did to your files: /undo [turn]"),
    takeBack("redo", "Take back the last undo"),
  ];
}
