import type { IncomingMessage, ServerResponse } from "node:http";
import { type Command, OpenClawError } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import type { Plugin, PluginContext, Route, Service } from "../../../plugin.js";
import type { Outgoing } from "../../channels/api.js";
import type { Loading } from "../loading.js";
import type { Watch } from "../watch.js";
import type { Fields, Hooks } from "./hooks.js";

type Method = NonNullable<Plugin["methods"]>[string];

export interface PeerCommand {
  name: string;
  description?: string;
  handler(context: Fields): unknown;
}

export interface PeerService {
  id: string;
  start?(context: Fields): unknown;
  stop?(context: Fields): unknown;
}

export interface PeerRoute {
  path: string;
  auth?: string;
  match?: string;
  handler(request: IncomingMessage, response: ServerResponse): unknown;
}

export function commandOf(given: PeerCommand, { watch, loaded }: Loading): Command {
  const name = given.name.replace(/^\//, "").toLowerCase();
  return {
    name,
    description: given.description ?? "",
    async run(args, { agentId, sessionId, sessionKey, origin }) {
      const commandBody = `/${name} ${args}`.trim();
      const context = {
        ...{
          args,
          commandBody,
          agentId,
          sessionId,
          sessionKey,
          config: loaded.value,
          channel: origin.channel,
        },
        // Only the owner can run a command.
        ...{ senderId: origin.route?.person, isAuthorizedSender: true, senderIsOwner: true },
      };
      const answer = await watch.insist(`/${name}`, () => given.handler(context));
      const { text = typeof answer === "string" ? answer : "Done.", continueAgent } = recordOf(answer);
      return continueAgent ? { input: args || name } : { reply: String(text) };
    },
  };
}

export function serviceOf(given: PeerService, watch: Watch, surroundings: Fields): Service<PluginContext> {
  const name = String(given.id ?? watch.id);
  return {
    name,
    async start() {
      await watch.insist(`starting ${name}`, () => given.start?.(surroundings));
      return { stop: () => watch.attempt(`stopping ${name}`, () => given.stop?.(surroundings)) };
    },
  };
}

export function methodOf(
  name: string,
  handler: (call: Fields) => unknown,
  options: unknown,
  watch: Watch,
): Method {
  const scopes = ["operator.read", "operator.write"] as const;
  const scope = scopes.find((known) => known === recordOf(options).scope) ?? "operator.admin";
  const answer = (params: unknown): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const respond = (ok: boolean, payload: unknown, error: unknown): void => {
        const message = recordOf(error).message ?? error ?? recordOf(payload).error ?? `${name} failed.`;
        if (ok) resolve(payload ?? {});
        else reject(new OpenClawError("plugin_refused", String(message)));
      };
      const call = {
        params: params ?? {},
        respond,
        req: { method: name, params },
        client: null,
        context: {},
      };
      Promise.resolve(handler(call)).then((value) => value !== undefined && resolve(value), reject);
    });
  return {
    scope,
    isGuarded: scope !== "operator.read",
    run: (params: unknown) =>
      watch
        .limit(() => answer(params))
        .catch((error: unknown) => {
          throw OpenClawError.is(error)
            ? error
            : new OpenClawError("plugin_failed", watch.report(name, error));
        }),
  };
}

/** Unless a route says that it checks callers itself, it needs the gateway's secret. */
export function routeOf({ path, auth, match, handler }: PeerRoute, watch: Watch): Route<PluginContext> {
  const base = `/${path.replace(/^\/|\/$/g, "")}`;
  return {
    path: match === "prefix" ? (asked) => `${asked}/`.startsWith(`${base}/`) : base,
    open: auth === "plugin",
    async handle({ request, response, sendJson }) {
      const handled = await watch.run(() => handler(request, response));
      if (handled === false && !response.headersSent)
        sendJson({ ok: false, error: { code: "not_found" } }, 404);
    },
  };
}

export function outgoingOf(hooks: Hooks, watch: Watch): Outgoing {
  type Letter = Parameters<NonNullable<Outgoing["review"]>>[0];
  const contextOf = ({ address }: Letter): Fields => ({
    channelId: address.channel,
    accountId: address.accountId,
    conversationId: address.to,
  });

  async function review(letter: Letter): Promise<string | undefined> {
    let content = letter.text;
    for (const handler of hooks.of("message_sending")) {
      const event = { to: letter.address.to, content, metadata: { channel: letter.address.channel } };
      const answer = recordOf(
        await watch.attempt("message_sending", () => handler(event, contextOf(letter))),
      );
      if (answer.cancel) return undefined;
      if (typeof answer.content === "string") content = answer.content;
    }
    return content;
  }

  return {
    ...(hooks.has("message_sending") && { review }),
    settled(letter, outcome) {
      const ending =
        outcome.status === "sent" ? { success: true } : { success: false, error: outcome.reason };
      void hooks.tell(
        "message_sent",
        () => ({ to: letter.address.to, content: letter.text, ...ending }),
        contextOf(letter),
      );
    },
  };
}
