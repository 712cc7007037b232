import { shorten } from "@openclaw/internal";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { type Notice, type Notices, noticeSchema } from "./api.js";

const KEPT = 100;
const MAX_CHARS = 20_000;

const listIn = (stored: unknown): Notice[] => z.array(noticeSchema).parse(stored ?? []);

/** Oldest first. */
export async function noticesOf({ storage }: PluginContext, agentId: string): Promise<Notice[]> {
  return listIn(await storage.records("notices", agentId).get("list"));
}

export function change(
  { storage }: PluginContext,
  agentId: string,
  edit: (notices: Notice[]) => Notice[],
): Promise<void> {
  return storage.records("notices", agentId).update("list", (stored) => edit(listIn(stored)));
}

export async function post(
  context: PluginContext,
  ...[agentId, given]: Parameters<Notices["post"]>
): Promise<void> {
  const notice = { ...given, text: shorten(given.text, MAX_CHARS), time: context.now(), read: false };
  await change(context, agentId, (all) =>
    all.some(({ id }) => id === notice.id) ? all : [...all, notice].slice(-KEPT),
  );
  context.announce("notice", { agentId, notice });
}
