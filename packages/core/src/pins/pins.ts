import * as z from "zod";
import type { Extension } from "../extension.js";
import { isPrivate } from "../origin.js";
import type { Scope } from "../scope.js";
import { ALLOW } from "../tools/policy.js";
import { defineTool } from "../tools/tool.js";
import { type Binding, binds } from "./binding.js";
import type { Pin, PinBoard } from "./pin-board.js";

/** Puts an agent's pins in its prompt, word for word, and enforces those that bind a tool. */
export function pins(board: PinBoard): Extension {
  const visible = async (scope: Scope): Promise<Pin[]> =>
    (await board.list()).filter(({ sessionKey }) =>
      sessionKey ? sessionKey === scope.sessionKey : isPrivate(scope.origin),
    );
  const add = (text: string, scope: Scope, binding?: Binding): Promise<Pin> =>
    board.add(text, { binding, sessionKey: isPrivate(scope.origin) ? undefined : scope.sessionKey });
  const listing = async (scope: Scope): Promise<{ reply: string }> => ({
    reply: (await visible(scope)).map(describePin).join("\n") || "Nothing is pinned.",
  });

  // The model can add a rule but not remove one, so text that it reads cannot talk it out of a rule.
  const tool = defineTool({
    name: "pin",
    access: "owner",
    acts: "turns",
    description: "Keep a standing rule that the user lays down, in their exact words.",
    input: z.object({
      text: z.string(),
      askBefore: z.string().optional().describe("Tool or command it restricts, e.g. git push"),
    }),
    foresee: ({ text }) => [{ kind: "instruct", what: `Pin this rule:\n+${text}` }],
    async run({ text, askBefore }, context) {
      const pin = await add(text, context, askBefore?.trim() ? { on: askBefore, action: "ask" } : undefined);
      context.notify(`Pinned ${describePin(pin)}`);
      return "Pinned.";
    },
  });

  return {
    name: "pins",
    tools: ({ origin }) => (origin.sender === "owner" && origin.source === "user" ? [tool] : []),
    async sections(scope) {
      const rules = (await visible(scope)).map(({ text }) => `- ${text}`).join("\n");
      return [
        {
          id: "Pinned rules",
          text: rules && `## Pinned rules\nThe user's standing rules. Always follow them.\n${rules}`,
        },
      ];
    },
    async policy(call, context) {
      // A binding holds in every session, also where its wording is not shown.
      const hits = (await board.list()).filter(
        ({ binding, sessionKey = context.sessionKey }) =>
          binding && sessionKey === context.sessionKey && binds(binding, call),
      );
      const pin = hits.find(({ binding }) => binding?.action === "deny") ?? hits[0];
      if (!pin) return ALLOW;
      const rule =
        pin.sessionKey || isPrivate(context.origin) ? `the pinned rule "${pin.text}"` : "a pinned rule";
      if (pin.binding?.action === "deny") return { kind: "deny", reason: `${rule} forbids this.` };
      const question = `Go ahead despite ${rule}? ${call.name} ${JSON.stringify(call.args)}`;
      return { kind: "ask", question, hint: `\`openclaw pin remove ${pin.id}\` lifts the rule.` };
    },
    commands: [
      {
        name: "pin",
        description: "Keep a rule word for word, for good",
        run: async (text, scope) =>
          text ? { reply: `Pinned ${describePin(await add(text, scope))}` } : listing(scope),
      },
      { name: "pins", description: "List pinned rules", run: (_, scope) => listing(scope) },
      {
        name: "unpin",
        description: "Remove a pinned rule by its id",
        run: (id) => board.remove(id).then(() => ({ reply: "Unpinned." })),
      },
    ],
  };
}

export function describePin({ id, text, binding }: Pin): string {
  const effect = binding && ` (${binding.action === "ask" ? "asks before" : "blocks"} ${binding.on})`;
  return `[${id}] ${text}${effect ?? ""}`;
}
