import type { Watch } from "../watch.js";

/** Names that the language and libraries look for on any value. */
const PROBED = ["then", "toJSON", "default", "constructor", "prototype", "asymmetricMatch"];

/** Stands in for the many parts of OpenClaw's interface that do not exist here, and notes those that a plugin uses. */
export class Gaps {
  readonly #watch: Watch;
  #isLoading = true;

  constructor(watch: Watch) {
    this.#watch = watch;
  }

  note(name: string): void {
    this.#watch.note(`It uses ${name}, which is not supported.`);
  }

  /** While a plugin loads, a missing function does nothing, so that the rest is registered. From now on it throws. */
  close(): void {
    this.#isLoading = false;
  }

  /** `known`, with a stand-in for every other member. */
  around<Known extends object>(name: string, known: Known): Known {
    return new Proxy(known, {
      get: (_, key) => (key in known ? Reflect.get(known, key) : this.#member(name, key)),
    });
  }

  #member(name: string, key: string | symbol): unknown {
    return typeof key === "symbol" || PROBED.includes(key) ? undefined : this.#standIn(`${name}.${key}`);
  }

  /** `used` names the call that gave this value, if one did. */
  #standIn(name: string, used?: string): object {
    const use = (): object => {
      this.note(used ?? name);
      if (this.#isLoading || /^api\.register\w+$/.test(name)) return this.#standIn(name, used ?? name);
      throw new Error(`${used ?? name} is not supported.`);
    };
    // A class can extend only what can be constructed, which an arrow function cannot.
    function target(): void {}
    return new Proxy(target, {
      apply: use,
      construct: use,
      get: (_, key) => {
        if (key === Symbol.toPrimitive) return () => void this.note(used ?? name);
        if (key === Symbol.iterator) return () => [].values();
        if (key === "prototype" || key === "bind" || key === "call" || key === "apply")
          return Reflect.get(target, key);
        return used && typeof key === "string" && !PROBED.includes(key)
          ? this.#standIn(name, used)
          : this.#member(name, key);
      },
    });
  }
}
