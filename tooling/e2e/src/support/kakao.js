import { standIn } from "./stand-in.js";

const TOKEN = "token-of-the-skill";

/** Gives the texts of a skill's response, and throws for one that Kakao would refuse. */
export function textsOf({ version, template: { outputs, quickReplies = [] } }) {
  const texts = outputs.map(({ simpleText }) => simpleText.text);
  const fits = texts.length >= 1 && texts.length <= 3 && texts.every((text) => text && text.length <= 1000);
  if (
    version === "2.0" &&
    fits &&
    quickReplies.length <= 10 &&
    quickReplies.every(({ label }) => label.length <= 14)
  )
    return texts;
  throw new Error("Kakao refuses this response.");
}

/** The caller of a skill, which waits 5 seconds, and the server of its callbacks, each of which works once. */
export async function kakaoServer() {
  const open = new Set();
  const callbacks = [];
  const server = await standIn(async (request) => {
    if (!open.delete(request.url)) return [400, { status: "FAIL", message: "Invalid callback token." }];
    callbacks.push(textsOf(await request.json()));
    return [200, { status: "SUCCESS" }];
  });
  return {
    ...{ ...server, callbacks },
    config: { token: TOKEN, callbackOrigin: server.url, allowFrom: ["u1"] },
    async ask(
      gatewayUrl,
      utterance,
      { from = "u1", token = TOKEN, origin = server.url, id = crypto.randomUUID() } = {},
    ) {
      const callbackUrl = `${origin}/callback/${crypto.randomUUID()}`;
      open.add(callbackUrl);
      const response = await fetch(`${gatewayUrl}/channels/kakao`, {
        method: "POST",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "x-request-id": id },
        body: JSON.stringify({
          userRequest: { utterance, callbackUrl, user: { id: from, type: "botUserKey" } },
        }),
        signal: AbortSignal.timeout(5000),
      });
      return response.ok ? response.json() : response.status;
    },
  };
}
