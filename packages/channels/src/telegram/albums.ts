import type { Message, Update } from "grammy/types";
import { pause } from "../back-off.js";

/** Telegram sends an album as one message for each item, and nothing marks the last. */
const ALBUM_WAIT_MS = 1000;
/** The most that one request gives. */
const FULL_BATCH = 100;

function albumOf(update: Update | undefined): string | undefined {
  const message = update?.message;
  return message?.media_group_id && `${message.chat.id}:${message.media_group_id}`;
}

/** Asks again until the albums among some updates have stopped growing. `again` must acknowledge none of them. */
export async function withWholeAlbums(
  first: Update[],
  again: () => Promise<Update[]>,
  signal: AbortSignal,
): Promise<Update[]> {
  let updates = first;
  for (let seen = 0; updates.length < FULL_BATCH; ) {
    const items = updates.filter(albumOf).length;
    if (items <= seen) return updates;
    seen = items;
    await pause(ALBUM_WAIT_MS, signal);
    updates = await again();
  }
  // The last album may go on in the next batch, so all of it is left for that one.
  const last = albumOf(updates.at(-1));
  const start = last ? updates.findIndex((update) => albumOf(update) === last) : -1;
  return start > 0 ? updates.slice(0, start) : updates;
}

/** The messages that an update stands for: its own, a whole album for the first item, and none for the others. */
export function messagesOf(update: Update, batch: readonly Update[]): Message[] {
  const album = albumOf(update);
  const items = album ? batch.filter((other) => albumOf(other) === album) : [update];
  return items[0] === update ? items.flatMap(({ message }) => message ?? []) : [];
}
