import { chatRulesShape } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { forgiving } from "../channels/api.js";

export const CALLBACK_ORIGIN = "https://bot-api.kakao.com";

const { enabled, dmPolicy, allowFrom } = chatRulesShape;

const account = z.object({
  ...{ enabled, dmPolicy, allowFrom },
  token: setting(z.string(), "A secret of your choice, which Kakao sends as a bearer token.", {
    secret: true,
  }),
  callbackOrigin: setting(z.url(), "The only origin to which late replies are posted.", {
    default: CALLBACK_ORIGIN,
  }),
});

const kakao = account.extend({
  accounts: setting(
    z.record(z.string(), account),
    "More chatbots, by id. Each has its own token and inherits the other keys.",
  ),
});

export const config = z.object({
  channels: setting(
    z.object({ kakao: setting(forgiving(kakao), "The chatbot of a KakaoTalk channel.") }),
    "The chat services through which people reach the agents.",
  ),
});

export type Context = PluginContext<z.infer<typeof config>>;
