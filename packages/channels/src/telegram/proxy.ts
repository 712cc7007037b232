import { dispatcherThrough } from "@openclaw/internal/net";

/** A `fetch` whose every request goes through one proxy, whatever the environment names. */
export function fetchThrough(proxy: string): typeof fetch {
  const dispatcher = dispatcherThrough(new URL(proxy));
  return async (url, init) => fetch(url, { ...init, dispatcher: await dispatcher } as unknown as RequestInit);
}
