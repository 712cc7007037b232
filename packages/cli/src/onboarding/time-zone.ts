import type { Gateway } from "../gateway.js";

export const NOT_A_ZONE = "Use an IANA name such as Asia/Seoul.";

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** The one in the config, or else this machine's. */
export function currentTimeZone(gateway: Gateway): Promise<string> {
  return gateway.request("config.value", { path: "agents.defaults.userTimezone" }).then(
    ({ value }) => String(value),
    () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC",
  );
}

export async function saveTimeZone(gateway: Gateway, userTimezone: string): Promise<void> {
  await gateway.request("config.patch", { raw: JSON.stringify({ agents: { defaults: { userTimezone } } }) });
}
