// What the plugin of any chat app needs for its config and its state.
import { OpenClawError } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";
import { isRecord, unsetVariableIn } from "@openclaw/internal";
import type * as z from "zod";
import type { PluginContext } from "../../plugin.js";

type Section<Account> = Account & { accounts?: Record<string, Account> | undefined };

/**
 * For a section that earlier releases ignored, and that may hold anything. A wrong value in it keeps that app off,
 * and the rest of the config loads.
 */
export function forgiving<Schema extends z.ZodObject>(section: Schema): z.ZodCatch<Schema> {
  return section.catch((failure) => {
    // The JSON Schema's generator calls this with nothing.
    if (failure?.value === undefined) return undefined as never;
    const fault = failure.error.issues.map(
      ({ path = [], message }) => `${path.join(".") || "Its settings"}: ${message}.`,
    );
    return { ...(isRecord(failure.value) && failure.value), fault: fault.join(" ") } as never;
  });
}

/**
 * The accounts of one `channels.<app>`. Keys beside `accounts` hold for all, except those in `own`. These are the
 * default account's alone, which falls back on the values given here.
 */
export function accountsIn<Account extends { enabled?: boolean | undefined }>(
  section: Section<Account> | undefined,
  own: { [Key in keyof Account]?: Account[Key] | undefined },
): { accountId: string; enabled: boolean; keys: Account; problem?: string }[] {
  if (!section) return [];
  if ("fault" in section)
    return [
      {
        accountId: "default",
        enabled: section.enabled !== false,
        keys: {} as Account,
        problem: String(section.fault),
      },
    ];
  const { accounts = {}, ...top } = section;
  const shared = Object.entries(top).filter(([key]) => !(key in own));
  const named = Object.entries(accounts).map(([id, keys]) => [id.toLowerCase(), keys] as const);
  const hasDefault = named.length === 0 || Object.keys(own).some((key) => key in top);
  const all = new Map<string, Partial<Account>>([
    ...(hasDefault ? [["default", {}] as const] : []),
    ...named,
  ]);
  return [...all].map(([accountId, keys]) => ({
    accountId,
    enabled: section.enabled !== false && keys.enabled !== false,
    keys: {
      ...(accountId === "default" ? { ...own, ...top } : Object.fromEntries(shared)),
      ...keys,
    } as Account,
  }));
}

/** The changes that turn an account on, with those of `values` that are given. A dot in a key nests it. */
export function changesFor(
  app: string,
  section: Section<object> | undefined,
  accountId: string,
  values: Record<string, unknown>,
): ConfigChange[] {
  const isNested = accountId !== "default" || section?.accounts?.default !== undefined;
  const base = ["channels", app, ...(isNested ? ["accounts", accountId] : [])];
  return Object.entries({ enabled: true, ...values }).flatMap(([key, value]) =>
    value === undefined ? [] : { path: [...base, ...key.split(".")], value },
  );
}

/** Throws `advice` for a secret that is missing. */
export function secretOf(value: string | undefined, advice: string): string {
  const unset = value && unsetVariableIn(value);
  if (value?.trim() && !unset) return value.trim();
  throw new OpenClawError("channel_invalid", unset ? `The variable ${unset} is not set.` : advice);
}

/** What one bot has to remember over a restart, such as how far it has read. */
export interface Notes {
  get<Value>(key: string): Promise<Value | undefined>;
  update<Value>(key: string, change: (value: Value | undefined) => Value | undefined): Promise<void>;
}

export function notesOf(context: Pick<PluginContext, "storage">, app: string, accountId: string): Notes {
  const keyOf = (key: string): string => `${app}:${accountId}:${key}`;
  return {
    get: async (key) => (await context.storage.records("chat-notes").get(keyOf(key))) as never,
    update: (key, change) => context.storage.records("chat-notes").update(keyOf(key), change as never),
  };
}

/** Asks the app only once for what never changes, so that a message can be addressed while the app is away. */
export async function remembered(notes: Notes, key: string, ask: () => Promise<string>): Promise<string> {
  const known = await notes.get<string>(key);
  if (known) return known;
  const answer = await ask();
  await notes.update(key, () => answer);
  return answer;
}
