import { setTimeout as sleep } from "node:timers/promises";
import { type Exchange, Refusal } from "../../plugin.js";
import type { Desk } from "./desk.js";
import { requestSchema } from "./skill.js";

/** A gateway takes requests a moment before its chats run. */
const START_MS = 2000;

export async function answerSkill(exchange: Exchange, findDesk: () => Desk | undefined): Promise<void> {
  const since = Date.now();
  const { request, response } = exchange;
  const { userRequest } = await exchange.readJson(requestSchema);
  while (!findDesk() && Date.now() - since < START_MS) await sleep(25);
  const desk = findDesk();
  if (!desk)
    throw new Refusal(503, "UNAVAILABLE", "The chatbot is not running here. See `openclaw channels status`.");
  await desk({
    ...userRequest,
    since,
    id: String(request.headers["x-request-id"] ?? "") || crypto.randomUUID(),
    respond(body) {
      if (response.destroyed || request.socket.destroyed) return false;
      exchange.sendJson(body);
      return true;
    },
  });
}
