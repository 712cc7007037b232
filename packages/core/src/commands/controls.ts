import { OpenClawError } from "../errors.js";
import type { Command } from "../extension.js";
import { QUEUE_MODES } from "../log/input.js";
import { modelRef, THINKING_LEVELS } from "../model/model.js";
import type { Engine } from "../runtime/engine.js";
import type { Scope } from "../scope.js";
import type { Target } from "../sessions/address.js";
import type { Sessions } from "../sessions/sessions.js";
import { modelChain } from "../turn/models.js";

/** The slash commands that change a session. */
export function controlCommands(
  engine: Engine,
  sessions: Sessions,
  abort: (target: Target) => Promise<string[]>,
): Command[] {
  const choice = <Key extends "thinking" | "queue">(
    name: string,
    key: Key,
    values: readonly string[],
    what: string,
  ): Command => ({
    name,
    description: `Show or set ${what}: ${values.join(", ")} or default`,
    async run(args, scope) {
      const value = args.toLowerCase();
      if (value && value !== "default" && !values.includes(value)) {
        throw new OpenClawError("invalid_command", `/${name} takes one of: ${values.join(", ")}, default.`);
      }
      if (value)
        await sessions.configure(targetOf(scope), { [key]: value === "default" ? undefined : value });
      return {
        reply: `This session's ${what}: ${(await engine.lanes.peek(scope)).settings[key] ?? "default"}.`,
      };
    },
  });

  return [
    {
      name: "stop",
      description: "Stop the running turn and drop waiting messages",
      run: async (_, scope) => ({
        reply: (await abort(targetOf(scope))).length > 0 ? "Stopped." : "Nothing is running.",
      }),
    },
    {
      name: "compact",
      description: "Summarise older history now; add words to say what matters",
      async run(focus, scope) {
        const sizes = await sessions.compact(targetOf(scope), focus || undefined);
        if (!sizes) return { reply: "There is nothing to compact yet." };
        return {
          reply: `Compacted the context from about ${sizes.tokensBefore} to ${sizes.tokensAfter} tokens.`,
        };
      },
    },
    {
      name: "model",
      description: "Show or set this session's model: provider/model, an alias or default",
      async run(name, scope) {
        if (name) await sessions.configure(targetOf(scope), { model: name === "default" ? undefined : name });
        const state = { ...(await engine.lanes.peek(scope)), turn: undefined };
        const [model, ...fallbacks] = modelChain(await engine.services.agent(scope.agentId), state).map(
          modelRef,
        );
        return {
          reply: `This session's model: ${model}${fallbacks.length > 0 ? `, then ${fallbacks.join(", ")}` : ""}.`,
        };
      },
    },
    choice("think", "thinking", THINKING_LEVELS, "thinking level"),
    choice("queue", "queue", QUEUE_MODES, "queue mode"),
  ];
}

/** By key, so that events keep naming the session as its front end does. */
export function targetOf({ agentId, sessionKey }: Scope): Target {
  return { agentId, sessionKey };
}
