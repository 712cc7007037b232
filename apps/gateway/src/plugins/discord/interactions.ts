import type { Receiver } from "@openclaw/channels";
import type { APIInteraction } from "discord-api-types/v10";
import type { Api } from "./api-client.js";
import { senderOf, type Where } from "./incoming.js";
import { roleId } from "./rules.js";

const COMMAND = 2;
const BUTTON = 3;
const REPLY = 4;
const DEFERRED_UPDATE = 6;
const ONLY_TO_THEM = 1 << 6;

const COMMANDS = [
  { name: "new", description: "Start a new session" },
  { name: "stop", description: "Stop the current reply" },
  { name: "status", description: "Show the model and the session" },
  { name: "help", description: "List all commands" },
];

/** One at a time, because setting the whole list would remove commands that the application has from elsewhere. */
export async function registerCommands({ call }: Api, applicationId: string): Promise<void> {
  for (const body of COMMANDS) await call("post", `/applications/${applicationId}/commands`, { body });
}

/** Discord waits 3 seconds for this, so it does not queue behind other events. A late one changes nothing. */
export async function acknowledge({ call }: Api, event: APIInteraction): Promise<void> {
  const echo = event.type === COMMAND && {
    type: REPLY,
    data: { content: `/${event.data.name}`, flags: ONLY_TO_THEM },
  };
  const body = echo || { type: DEFERRED_UPDATE };
  await call("post", `/interactions/${event.id}/${event.token}/callback`, { body, auth: false }).catch(
    () => {},
  );
}

export async function interact(
  { call }: Api,
  event: APIInteraction,
  where: Where,
  receiver: Receiver,
): Promise<void> {
  const { id, member, user = member?.user } = event;
  if (!user) return;
  const sender = senderOf(user, member?.nick);
  if (event.type === COMMAND) {
    const roles = member?.roles.map(roleId);
    await receiver.message({
      id,
      ...where,
      sender,
      roles,
      text: `/${event.data.name}`,
      mentioned: true,
      attachments: [],
    });
  } else if (event.type === BUTTON) {
    const { text: content, spent } = await receiver.press(sender, event.data.custom_id);
    const hook = `/webhooks/${event.application_id}/${event.token}` as const;
    await Promise.allSettled([
      call("post", hook, {
        body: { content, flags: ONLY_TO_THEM, allowed_mentions: { parse: [] } },
        auth: false,
      }),
      spent && call("patch", `${hook}/messages/@original`, { body: { components: [] }, auth: false }),
    ]);
  }
}
