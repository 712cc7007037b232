import { messageOf, StorageAway } from "@openclaw/core";
import type { LoadedConfig } from "../config/check.js";
import type { Host } from "../host.js";
import { SERVICES } from "./services.js";

const CHECK_MS = 1000;

/** Keeps the services in step with the config, which it also watches on behalf of an idle gateway. */
export async function supervise(
  host: Host,
  onConfig: (loaded: LoadedConfig) => void,
): Promise<() => Promise<void>> {
  const running = new Map<string, { settings: string | undefined; stop?: () => Promise<void> }>();
  let seen: LoadedConfig | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  /** A service could not start because the storage was away. */
  let isWaiting = false;

  async function check(): Promise<void> {
    const loaded = await host.config.current();
    if (loaded !== seen || isWaiting) {
      if (loaded !== seen) onConfig(loaded);
      [seen, isWaiting] = [loaded, false];
      for (const { name, ...service } of SERVICES) {
        const settings = JSON.stringify(service.settings(loaded, host));
        if (settings === running.get(name)?.settings) continue;
        try {
          await running.get(name)?.stop?.();
          running.set(name, { settings });
          if (settings !== undefined) running.set(name, { settings, stop: await service.start(host) });
        } catch (error) {
          if (StorageAway.is(error)) {
            running.delete(name);
            isWaiting = true;
          } else host.log("error", `Could not start ${name}: ${messageOf(error)}`);
        }
      }
    }
    if (stopped) return;
    timer = setTimeout(() => {
      checking = check();
    }, CHECK_MS);
  }

  let checking = check();
  await checking;
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await checking;
    await Promise.allSettled([...running.values()].map(({ stop }) => stop?.()));
  };
}
