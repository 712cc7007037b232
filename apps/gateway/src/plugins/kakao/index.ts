import { definePlugin, oncePer, provide, Refusal } from "../../plugin.js";
import { accountsIn, CHANNEL_KINDS, changesFor, notesOf, secretOf } from "../channels/api.js";
import { CALLBACK_ORIGIN, type Context, config } from "./config.js";
import type { Desk } from "./desk.js";

const ROUTE = /^\/channels\/kakao(?:\/([\w-]+))?$/;
const NO_TOKEN = "It has no token. Make one with `openssl rand -hex 24`, and give it with --token.";

/** By account, where requests go while this process runs the chats. */
const desksOf = oncePer((_: Context) => new Map<string, Desk>());

/** KakaoTalk, as the skill server of a channel's chatbot. */
export const kakao = definePlugin({
  id: "kakao",
  config,
  provides: [
    provide(CHANNEL_KINDS, (context: Context) => ({
      id: "kakao",
      bots: (loaded) =>
        accountsIn(context.settingsIn(loaded).channels?.kakao, { token: undefined }).map(
          ({ keys, ...account }) => ({
            ...account,
            rules: keys,
            problem: account.problem,
            async connect() {
              secretOf(keys.token, NO_TOKEN);
              const desks = desksOf(context);
              return (await import("./channel.js")).kakaoChannel({
                notes: notesOf(context, "kakao", account.accountId),
                callbackOrigin: keys.callbackOrigin ?? CALLBACK_ORIGIN,
                warn: (message) => context.log("warn", message),
                open(desk) {
                  desks.set(account.accountId, desk);
                  return () => desks.get(account.accountId) === desk && desks.delete(account.accountId);
                },
              });
            },
          }),
        ),
      chatOf: (text) => (/^(user:)?[\w-]+$/.test(text) ? { to: text.replace(/^user:/, "") } : undefined),
      chatHint: "the user's id, as `openclaw pairing list kakao` shows it",
      setUp: (loaded, accountId, { botToken }) =>
        changesFor("kakao", context.settingsIn(loaded).channels?.kakao, accountId, { token: botToken }),
      guide: async (accountId) => ({
        secrets: { botToken: "A token of your choice" },
        steps: [
          "1. Make a KakaoTalk channel, and a chatbot for it at https://chatbot.kakao.com.",
          `2. Give POST /channels/kakao${accountId === "default" ? "" : `/${accountId}`} of the gateway, and nothing else, a public HTTPS address.`,
          '3. Add a skill with that address and the header "Authorization: Bearer <token>". `openssl rand -hex 24` makes a token.',
          "4. Have the fallback block answer with that skill's data.",
          "5. Apply for callbacks (AI chatbot), turn them on in that block once Kakao approves, and deploy.",
        ].join("\n"),
      }),
    })),
  ],
  routes: [
    {
      path: (path, loaded, context) =>
        ROUTE.test(path) && context.settingsIn(loaded).channels?.kakao !== undefined,
      open: true,
      async handle(exchange, context) {
        const accountId = ROUTE.exec(exchange.path)?.[1] ?? "default";
        const accounts = accountsIn((await context.settings()).channels?.kakao, { token: undefined });
        const account = accounts.find((one) => one.accountId === accountId && one.enabled);
        if (!account) throw new Refusal(404, "NOT_FOUND", "There is no such chatbot.");
        exchange.expect("POST");
        exchange.expectToken(account.keys.token?.trim() || undefined);
        await (await import("./route.js")).answerSkill(exchange, () => desksOf(context).get(accountId));
      },
    },
  ],
});
