import { type Extension, type RuntimeEvent, type Session, textOf, transcriptMessage } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import { type Loading, mountedId } from "../loading.js";
import { agentContext, type Fields, type Hooks } from "./hooks.js";

const MAX_MESSAGES = 1000;

/** The hooks that follow one agent's turns and sessions. */
export function conversationHooks(
  hooks: Hooks,
  { context: { runtime }, entry, watch }: Loading,
  agent: { id: string; workspace: string },
): Omit<Extension, "name"> {
  let unsubscribe: (() => void) | undefined;

  /** Those since the last compaction or reset, or the last before the entry `before`. */
  async function messagesOf(session: Session, before?: string): Promise<Fields[]> {
    if (!entry.hooks?.allowConversationAccess) return [];
    const messages: Fields[] = [];
    let isReached = before === undefined;
    for await (const { entry: one } of runtime.sessions.entriesBackwards(session)) {
      if (!isReached) isReached = one.id === before;
      else if (one.type === "checkpoint" || messages.length >= MAX_MESSAGES) break;
      else if (one.type === "user" || one.type === "assistant" || one.type === "tool_result")
        messages.push(transcriptMessage(one));
    }
    return messages.reverse();
  }

  function observe(event: RuntimeEvent): void {
    if (event.type !== "entry" || event.remote || event.session.agentId !== agent.id) return;
    const { entry: one, session } = event;
    const context = agentContext(session, agent.workspace);
    if (one.type === "prompt") void hooks.tell("session_start", () => ({ ...session }), context);
    if (one.type === "input" && one.input.origin.source === "user") {
      const { origin, content } = one.input;
      const { to, person, accountId } = origin.route ?? {};
      const message = { from: person ?? to ?? origin.sender, content: textOf(content), timestamp: one.time };
      void hooks.tell("message_received", () => message, {
        ...context,
        channelId: origin.channel,
        accountId,
        conversationId: to,
      });
    }
    if (one.type === "checkpoint" && one.summary) {
      const compacted = async (): Promise<Fields> => {
        const messages = await messagesOf(session, one.id);
        return { messages, messageCount: messages.length, tokenCount: one.tokensBefore };
      };
      void hooks
        .tell("before_compaction", compacted, context)
        .then(() => hooks.tell("after_compaction", compacted, context));
    }
  }

  return {
    start() {
      unsubscribe = runtime.subscribe(observe);
    },
    async stop() {
      unsubscribe?.();
      await hooks.settled();
    },
    async brief(inputs, scope) {
      const handlers = hooks.of("before_prompt_build", "before_agent_start");
      if (handlers.length === 0 || entry.hooks?.allowPromptInjection === false) return undefined;
      const event = { prompt: inputs.join("\n\n"), messages: await messagesOf(scope) };
      const answers: Fields[] = [];
      for (const handler of handlers)
        answers.push(
          recordOf(
            await watch.attempt("before_prompt_build", () =>
              handler(event, agentContext(scope, agent.workspace)),
            ),
          ),
        );
      const joined = (...keys: string[]): string =>
        keys
          .flatMap((key) => answers.map((answer) => answer[key]))
          .filter((text) => text && typeof text === "string")
          .join("\n\n");
      const text = joined("systemPrompt", "prependSystemContext", "appendSystemContext");
      return {
        note: joined("prependContext", "appendContext"),
        sections: [{ id: mountedId(watch.id), text }],
      };
    },
    turnEnded({ status, error, turnId }, scope) {
      const event = async (): Promise<Fields> => ({
        messages: await messagesOf(scope),
        success: status === "ok",
        error: error?.message,
        runId: turnId,
      });
      void hooks.tell("agent_end", event, agentContext(scope, agent.workspace));
    },
    async beforeReset(session) {
      const context = agentContext(session, agent.workspace);
      await hooks.tell(
        "before_reset",
        async () => ({ messages: await messagesOf(session), reason: "reset" }),
        context,
      );
      await hooks.tell("session_end", () => ({ ...session, reason: "reset" }), context);
    },
  };
}
