import type { Button, Incoming } from "@openclaw/channels";
import { outgoingFetch } from "@openclaw/internal/net";
import * as z from "zod";
import { download } from "../channels/api.js";

export const PART_CHARS = 1000;
const MAX_PARTS = 3;
const LABEL_CHARS = 14;
/** What the quick replies say for the user. Neither starts a turn. */
export const MORE = "계속 보기";
export const PRESS = "/press ";
const WORKING = "아직 답변을 준비하고 있습니다. (Still working on it.)";
const NOTHING = "새 답변이 없습니다. (There is no new reply.)";

export const requestSchema = z.object({
  userRequest: z.object({
    utterance: z.string(),
    user: z.object({ id: z.string().min(1).max(200) }),
    callbackUrl: z.string().nullish(),
    params: z
      .object({ media: z.object({ type: z.string(), url: z.url() }).optional() })
      .optional()
      .catch(undefined),
  }),
});

export type SkillRequest = z.infer<typeof requestSchema>["userRequest"] & {
  id: string;
  since: number;
  /** False when Kakao has hung up. */
  respond(body: object): boolean;
};

/** A text that waits for a chance to reach its reader. */
export interface Part {
  id: string;
  text: string;
  buttons?: Button[] | undefined;
}

export function incomingOf({ id, utterance, user, params }: SkillRequest): Incoming {
  const { type, url = "" } = params?.media ?? {};
  const isPicture = type === "image" && /^https?:\/\/[\w.-]+\.kakaocdn\.net\//.test(url);
  const ending = /\.(png|gif)(\?|$)/.exec(url)?.[1] ?? "jpeg";
  const picture = {
    name: `photo.${ending}`,
    mimeType: `image/${ending}`,
    download: () => download(url, { redirect: "error" }),
  };
  return {
    id,
    chat: { to: user.id },
    kind: "direct",
    sender: { id: user.id, name: "KakaoTalk user" },
    text: isPicture && utterance === url ? "" : utterance,
    mentioned: true,
    attachments: isPicture ? [picture] : [],
  };
}

/** As much as one response holds. Buttons belong under their question, so that ends it. */
export function responseOf(waiting: readonly Part[], isOwed: boolean): { body: object; parts: Part[] } {
  const parts = waiting.slice(
    0,
    Math.min(MAX_PARTS, waiting.findIndex(({ buttons }) => buttons) + 1 || MAX_PARTS),
  );
  const texts = parts.length > 0 ? parts.map(({ text }) => text) : [isOwed ? WORKING : NOTHING];
  const quickReplies = [
    ...(parts.at(-1)?.buttons ?? []).map(({ label, data }) => ({
      label: label.slice(0, LABEL_CHARS),
      messageText: PRESS + data,
    })),
    ...(isOwed || waiting.length > parts.length ? [{ label: MORE, messageText: MORE }] : []),
  ].map((reply) => ({ ...reply, action: "message" }));
  const outputs = texts.map((text) => ({ simpleText: { text } }));
  return {
    parts,
    body: { version: "2.0", template: { outputs, ...(quickReplies.length > 0 && { quickReplies }) } },
  };
}

/** True once Kakao has taken it. A redirect could lead off the allowed origin, so none is followed. */
export async function postCallback(url: string, body: object): Promise<boolean> {
  const response = await outgoingFetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    redirect: "error",
    signal: AbortSignal.timeout(5000),
  }).catch(() => undefined);
  const result = await response?.json().catch(() => undefined);
  return Boolean(response?.ok) && !z.object({ status: z.enum(["FAIL", "ERROR"]) }).safeParse(result).success;
}
