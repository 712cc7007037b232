import { readState } from "../log/read-state.js";
import { resultWithoutTurn, type TurnResult } from "../log/turn-result.js";
import { pastResult } from "../runtime/acknowledge.js";
import type { RuntimeEvent } from "../runtime/events.js";
import { nameOf, type Session } from "../sessions/address.js";
import type { SessionRef, SessionStore } from "../storage/session-store.js";
import type { SharedEvents } from "./shared-events.js";

export interface Wait {
  result: Promise<TurnResult>;
  cancel(): void;
}

interface Waiter {
  session: Session;
  key: string;
  resolve(result: TurnResult): void;
}

/** The inputs that are known to be stored, and whose results are yet to be heard, from whichever process. */
export class OpenInputs {
  readonly #store: SessionStore;
  readonly #events: SharedEvents;
  readonly #open = new Map<string, { session: Session; keys: Set<string> }>();
  /** By session. */
  readonly #waiters = new Map<string, Set<Waiter>>();

  constructor(store: SessionStore, events: SharedEvents) {
    this.#store = store;
    this.#events = events;
    events.subscribe((event) => this.#hear(event));
  }

  get hasWaiters(): boolean {
    return this.#waiters.size > 0;
  }

  isAwaited(session: SessionRef): boolean {
    return this.#waiters.has(nameOf(session));
  }

  sessions(): Session[] {
    return [...this.#open.values()].map(({ session }) => session);
  }

  /** Call it before the input is handed over, or its result may come first. */
  wait(session: Session, key: string): Wait {
    let cancel = (): void => {};
    const result = new Promise<TurnResult>((resolve) => {
      const waiter = { session, key, resolve };
      this.#waiters.set(nameOf(session), (this.#waiters.get(nameOf(session)) ?? new Set()).add(waiter));
      cancel = () => this.#forget(waiter);
    });
    return { result, cancel };
  }

  /** For an input that is stored, though we may not have heard so. */
  expect(session: Session, key: string): void {
    const isAwaited = [...(this.#waiters.get(nameOf(session)) ?? [])].some((waiter) => waiter.key === key);
    if (isAwaited) this.#add(session, key);
  }

  /** Looks in a session's log for the results that were not heard. */
  async recover(session: Session): Promise<void> {
    const unheard = (): Set<string> => this.#open.get(nameOf(session))?.keys ?? new Set();
    const keys = [...unheard()];
    for (const key of await this.#ended(session, keys)) {
      const result = await pastResult(this.#store, session, key);
      if (unheard().has(key))
        this.#events.emitRecovered({ type: "result", result, session, inputs: result.inputs });
    }
  }

  /** Undefined while the input is waiting or being answered. */
  async resultInLog(session: Session, key: string): Promise<TurnResult | undefined> {
    return (await this.#ended(session, [key])).length > 0 ? pastResult(this.#store, session, key) : undefined;
  }

  abandon(error: unknown): void {
    for (const waiter of [...this.#waiters.values()].flatMap((waiters) => [...waiters]))
      waiter.resolve(resultWithoutTurn([waiter.key], { error }));
    this.#waiters.clear();
  }

  async #ended(session: Session, keys: string[]): Promise<string[]> {
    if (keys.length === 0) return [];
    const { queue, turn } = (await readState(this.#store, session)).state;
    const open = new Set([...queue, ...(turn?.inputs ?? [])].map(({ key }) => key));
    return keys.filter((key) => !open.has(key));
  }

  #hear(event: RuntimeEvent): void {
    const name = nameOf(event.session);
    if (event.type === "entry" && event.entry.type === "input")
      this.#add(event.session, event.entry.input.key);
    if (event.type !== "result") return;
    const keys = this.#open.get(name)?.keys;
    for (const key of event.inputs) keys?.delete(key);
    if (keys?.size === 0) this.#open.delete(name);
    for (const waiter of this.#waiters.get(name) ?? []) {
      if (!event.inputs.includes(waiter.key)) continue;
      this.#forget(waiter);
      waiter.resolve(event.result);
    }
  }

  #add(session: Session, key: string): void {
    const known = this.#open.get(nameOf(session)) ?? { session, keys: new Set<string>() };
    this.#open.set(nameOf(session), known);
    known.keys.add(key);
  }

  #forget(waiter: Waiter): void {
    const waiters = this.#waiters.get(nameOf(waiter.session));
    if (waiters?.delete(waiter) && waiters.size === 0) this.#waiters.delete(nameOf(waiter.session));
  }
}
