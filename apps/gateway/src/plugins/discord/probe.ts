import type { Api } from "./api-client.js";
import type { DiscordOptions } from "./config.js";
import { slugOf } from "./rules.js";

export const NO_INTENT =
  "It lacks the Message Content intent. Turn that on under Bot in Discord's Developer Portal.";

/** The flags of the intent, for a verified application and for any other. */
const MESSAGE_CONTENT = (1 << 18) | (1 << 19);
const ADMINISTRATOR = 3n;
const PERMISSIONS = {
  "View Channels": 10n,
  "Send Messages": 11n,
  "Attach Files": 15n,
  "Read Message History": 16n,
  "Send Messages in Threads": 38n,
};

export async function lacks(
  { call }: Api,
  { rooms, intents }: DiscordOptions,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { flags = 0 } = await call<{ flags?: number }>("get", "/applications/@me", { signal });
  const problems = flags & MESSAGE_CONTENT || intents?.messageContent === false ? [] : [NO_INTENT];
  const wanted = new Set(rooms.map((key) => key.replace(/\/.*/, "")));
  const joined = await call<{ id: string; name: string; permissions: string }[]>("get", "/users/@me/guilds", {
    signal,
  });
  for (const id of wanted)
    if (id !== "*" && !joined.some((guild) => [guild.id, slugOf(guild.name)].includes(id)))
      problems.push(`It is in no server ${id}.`);
  for (const { name, permissions } of joined.filter(({ id, name }) =>
    [id, slugOf(name), "*"].some((key) => wanted.has(key)),
  )) {
    const has = (bit: bigint): boolean => ((BigInt(permissions) >> bit) & 1n) === 1n;
    const missing = Object.entries(PERMISSIONS).flatMap(([permission, bit]) =>
      has(bit) || has(ADMINISTRATOR) ? [] : permission,
    );
    if (missing.length > 0) problems.push(`In ${name}, its role lacks ${missing.join(", ")}.`);
  }
  return problems.join(" ") || undefined;
}
