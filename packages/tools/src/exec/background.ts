import { OpenClawError, type Scope } from "@openclaw/core";
import type { SessionNetwork } from "../network/session-network.js";
import type { BuiltinOptions } from "../options.js";
import type { Task } from "./task.js";

const KEEP_FINISHED_MS = 30 * 60_000;
const MAX_RUNNING = 32;

/** The commands that outlive their call. A session sees only its own. */
export class Background {
  readonly #entries = new Map<string, { task: Task; sessionId: string }>();

  readonly #networks = new Map<string, Promise<SessionNetwork>>();

  get full(): boolean {
    return [...this.#entries.values()].filter(({ task }) => !task.exit).length >= MAX_RUNNING;
  }

  add(task: Task, scope: Scope, onExit?: BuiltinOptions["onBackgroundExit"]): string {
    // Not a counter: after a restart, a name from the history must not mean another command.
    const id = `cmd-${crypto.randomUUID().slice(0, 6)}`;
    this.#entries.set(id, { task, sessionId: scope.sessionId });
    void task.done.then(() => {
      setTimeout(() => this.#entries.delete(id), KEEP_FINISHED_MS).unref();
      // Waking the session costs a request, so it is kept for news.
      const known = task.watchers > 0 || (task.stopped && !task.stopped.startsWith("timed out"));
      const tail = task.output.lines(undefined, 40);
      if (!known)
        onExit?.(`Background command ${id} ${task.state}: ${task.command}\n${tail}`, scope, task.exposedBy);
    });
    return id;
  }

  list(scope: Scope): [id: string, task: Task][] {
    return [...this.#entries].flatMap(([id, entry]) =>
      entry.sessionId === scope.sessionId ? [[id, entry.task]] : [],
    );
  }

  get(id: string, scope: Scope): Task {
    const entry = this.#entries.get(id);
    if (entry?.sessionId === scope.sessionId) return entry.task;
    throw new OpenClawError("process_not_found", `No background command "${id}". Use action "list".`);
  }

  /** A session's commands share one network, so that a server which one of them starts is there for the next. */
  networkOf({ sessionId }: Scope, searchPath: string): Promise<SessionNetwork> {
    const forget = (): void => void this.#networks.delete(sessionId);
    async function open(): Promise<SessionNetwork> {
      const { openNamespace, SessionNetwork } = await import("../network/index.js");
      return new SessionNetwork(await openNamespace(searchPath), forget);
    }
    const network = this.#networks.get(sessionId) ?? open();
    this.#networks.set(sessionId, network);
    network.catch(forget);
    return network;
  }

  async closeNetworks(): Promise<void> {
    await Promise.allSettled([...this.#networks.values()].map(async (network) => (await network).close()));
  }

  /** Replacing a file lifts the mount that protects it, so the commands that it was protected from end first. */
  async stopThoseKeptFrom(path: string): Promise<void> {
    const tasks = [...this.#entries.values()].filter(({ task }) => task.confined.frozen?.includes(path));
    await Promise.all(tasks.map(({ task }) => task.stop(`was stopped so that ${path} could be changed`)));
  }

  forget(id: string): void {
    this.#entries.delete(id);
  }
}
