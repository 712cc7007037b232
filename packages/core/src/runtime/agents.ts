import type { AgentDefinition } from "../agent.js";
import type { Extension } from "../extension.js";
import type { Awaitable } from "../scope.js";
import { HOST_ZONE } from "../time.js";
import type { Agent } from "../turn/context.js";
import type { Runtime } from "./runtime.js";

/** Completes agents' definitions, and starts each extension once, before its first use. */
export class Agents {
  readonly #define: (id: string) => Awaitable<AgentDefinition>;
  readonly #shared: readonly Extension[];
  readonly #runtime: () => Runtime;
  readonly #started = new Map<Extension, Promise<void>>();

  constructor(
    define: (id: string) => Awaitable<AgentDefinition>,
    shared: readonly Extension[],
    runtime: () => Runtime,
  ) {
    this.#define = define;
    this.#shared = shared;
    this.#runtime = runtime;
  }

  async load(id: string): Promise<Agent> {
    const definition = await this.#define(id);
    const { instructions = "", tools = [], extensions = [], timeZone = HOST_ZONE } = definition;
    const own: Extension = { name: "agent", tools, sections: [{ id: "instructions", text: instructions }] };
    await this.#start([...extensions, ...this.#shared]);
    return { ...definition, timeZone, extensions: [own, ...extensions, ...this.#shared] };
  }

  startShared(): Promise<void> {
    return this.#start(this.#shared);
  }

  async stopAll(): Promise<void> {
    const started = [...this.#started.keys()];
    this.#started.clear();
    await Promise.allSettled(started.map(async (extension) => extension.stop?.()));
  }

  async #start(extensions: readonly Extension[]): Promise<void> {
    for (const extension of extensions) {
      if (!extension.start && !extension.stop) continue;
      const starting =
        this.#started.get(extension) ?? Promise.resolve().then(() => extension.start?.(this.#runtime()));
      this.#started.set(extension, starting);
      await starting.catch((error: unknown) => {
        this.#started.delete(extension);
        throw error;
      });
    }
  }
}
