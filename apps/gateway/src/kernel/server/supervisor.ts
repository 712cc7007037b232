import { messageOf, StorageAway } from "@openclaw/core";
import type { LoadedConfig } from "../config/load.js";
import type { PluginContext } from "../contract/context.js";
import type { RunningService, Service, ServiceState } from "../contract/service.js";
import type { Host } from "../host.js";

const CHECK_MS = 1000;

interface Started {
  runsOn: string;
  running?: RunningService | undefined;
  failure?: string;
}

/** The one lifecycle of all services: it starts, reloads and stops them as the config changes, and knows how they are. */
export class Supervisor {
  readonly #host: Host;
  readonly #onConfig: (loaded: LoadedConfig) => void;
  readonly #started = new Map<Service<PluginContext>, Started>();
  #seen: LoadedConfig | undefined;
  #checking = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  /** A service could not start because the storage was away. */
  #isWaiting = false;

  constructor(host: Host, onConfig: (loaded: LoadedConfig) => void) {
    this.#host = host;
    this.#onConfig = onConfig;
  }

  /** It goes on watching the config, on behalf of a gateway that is idle. */
  start(): Promise<void> {
    this.#checking = this.#check().finally(() => {
      if (!this.#isStopped) this.#timer = setTimeout(() => void this.start(), CHECK_MS);
    });
    return this.#checking;
  }

  states(): ServiceState[] {
    return [...this.#started].map(([{ name }, { running, failure }]) => ({
      name,
      running: failure === undefined,
      problem: failure ?? running?.problem?.(),
    }));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#checking;
    await Promise.all([...this.#started.keys()].map((service) => this.#stop(service)));
  }

  async #check(): Promise<void> {
    const { config, plugins } = this.#host;
    const loaded = await config.current();
    if (loaded === this.#seen && !this.#isWaiting) return;
    if (loaded !== this.#seen) this.#onConfig(loaded);
    [this.#seen, this.#isWaiting] = [loaded, false];
    await plugins.follow(loaded);
    const wanted = new Map(
      plugins.active.flatMap(
        ({ plugin, context }) => plugin.services?.map((service) => [service, context] as const) ?? [],
      ),
    );
    for (const service of this.#started.keys()) if (!wanted.has(service)) await this.#stop(service);
    for (const [service, context] of wanted) await this.#align(service, context, loaded);
  }

  async #align(service: Service<PluginContext>, context: PluginContext, loaded: LoadedConfig): Promise<void> {
    let runsOn: string | undefined;
    try {
      runsOn = JSON.stringify(
        service.runsOn ? service.runsOn(loaded, context) : [context.settingsIn(loaded)],
      );
      if (runsOn === this.#started.get(service)?.runsOn) return;
      await this.#stop(service);
      if (runsOn !== undefined)
        this.#started.set(service, { runsOn, running: (await service.start(context)) ?? undefined });
    } catch (error) {
      this.#isWaiting ||= StorageAway.is(error);
      if (StorageAway.is(error)) return;
      await this.#stop(service);
      this.#started.set(service, { runsOn: runsOn ?? "", failure: messageOf(error) });
      this.#host.log("error", `Could not start ${service.name}: ${messageOf(error)}`);
    }
  }

  async #stop(service: Service<PluginContext>): Promise<void> {
    const { running } = this.#started.get(service) ?? {};
    this.#started.delete(service);
    try {
      await running?.stop();
    } catch (error) {
      this.#host.log("warn", `Could not stop ${service.name}: ${messageOf(error)}`);
    }
  }
}
