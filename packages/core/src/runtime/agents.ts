import { leavesWorkOpen } from "@openclaw/internal";
import type { AgentDefinition } from "../agent.js";
import type { Extension } from "../extension.js";
import type { Awaitable } from "../scope.js";
import { HOST_ZONE } from "../time.js";
import type { Agent } from "../turn/context.js";
import { contained, unstarted } from "./contain.js";
import type { Runtime } from "./runtime.js";

/** Completes agents' definitions, and starts each extension once, before its first use. */
export class Agents {
  readonly #define: (id: string) => Awaitable<AgentDefinition>;
  readonly #shared: readonly Extension[];
  readonly #runtime: () => Runtime;
  readonly #wrapped = new WeakMap<Extension, { members: unknown[]; wrapped: Extension }>();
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
    return {
      ...definition,
      timeZone,
      extensions: [own, ...(await this.#start([...extensions, ...this.#shared]))],
    };
  }

  async startShared(): Promise<void> {
    await this.#start(this.#shared);
  }

  async stopAll(): Promise<void> {
    const started = [...this.#started.keys()];
    this.#started.clear();
    await Promise.allSettled(started.map(async (extension) => extension.stop?.()));
  }

  /** One that fails is tried again for the next input. */
  async #start(extensions: readonly Extension[]): Promise<Extension[]> {
    const ready: Extension[] = [];
    for (const extension of extensions) {
      try {
        if (extension.start || extension.stop) await this.#startOnce(extension);
        ready.push(this.#contained(extension));
      } catch (error) {
        this.#started.delete(extension);
        if (leavesWorkOpen(error)) throw error;
        ready.push(unstarted(extension, error));
      }
    }
    return ready;
  }

  /** Made afresh only if the extension has been given other members since. */
  #contained(extension: Extension): Extension {
    const members = Object.values(extension);
    const known = this.#wrapped.get(extension);
    if (
      known?.members.length === members.length &&
      known.members.every((member, at) => member === members[at])
    )
      return known.wrapped;
    const wrapped = contained(extension);
    if (Object.getPrototypeOf(extension) === Object.prototype)
      this.#wrapped.set(extension, { members, wrapped });
    return wrapped;
  }

  #startOnce(extension: Extension): Promise<void> {
    const starting =
      this.#started.get(extension) ?? Promise.resolve().then(() => extension.start?.(this.#runtime()));
    this.#started.set(extension, starting);
    return starting;
  }
}
