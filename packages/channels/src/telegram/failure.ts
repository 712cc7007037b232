import { messageOf, OpenClawError } from "@openclaw/core";
import { GrammyError } from "grammy/web";
import { ChatMoved, TryLater } from "../channel.js";

/** Sorts a failed request into what may pass and what will not. No message holds a URL, which has the token in it. */
export function rethrow(error: unknown): never {
  if (!(error instanceof GrammyError)) throw new TryLater(`Telegram cannot be reached. ${messageOf(error)}`);
  const { error_code: status, description, parameters } = error;
  if (parameters.migrate_to_chat_id) throw new ChatMoved(String(parameters.migrate_to_chat_id));
  // A wrong token is no fault of the message, which should go out once the token is put right.
  if (status === 401 || status === 404)
    throw new TryLater("Telegram does not accept the bot token. Check it with @BotFather.");
  if (status === 409)
    throw new TryLater(
      `Another program, or a webhook, takes this bot's messages. Telegram says: ${description}`,
    );
  if (status === 429 || status >= 500)
    throw new TryLater(
      `Telegram says: ${description}`,
      parameters.retry_after && parameters.retry_after * 1000,
    );
  throw new OpenClawError("channel_refused", `Telegram says: ${description}`);
}

export function isRefusal(error: unknown, about = /./): boolean {
  return error instanceof GrammyError && error.error_code === 400 && about.test(error.description);
}
