import { OpenClawError, type Scope } from "@openclaw/core";
import type { Task } from "./task.js";

const KEEP_FINISHED_MS = 30 * 60_000;
const MAX_RUNNING = 32;

/** The commands that outlive their call. A session sees only its own. */
export class Background {
  readonly #entries = new Map<string, { task: Task; sessionId: string }>();

  get full(): boolean {
    return [...this.#entries.values()].filter(({ task }) => !task.exit).length >= MAX_RUNNING;
  }

  add(task: Task, scope: Scope, onExit?: (text: string, scope: Scope) => void): string {
    // Not a counter: after a restart, a name from the history must not mean another command.
    const id = `cmd-${crypto.randomUUID().slice(0, 6)}`;
    this.#entries.set(id, { task, sessionId: scope.sessionId });
    void task.done.then(() => {
      setTimeout(() => this.#entries.delete(id), KEEP_FINISHED_MS).unref();
      // Waking the session costs a request, so it is kept for news.
      const known = task.watchers > 0 || (task.stopped && !task.stopped.startsWith("timed out"));
      const tail = task.output.lines(undefined, 40);
      if (!known) onExit?.(`Background command ${id} ${task.state}: ${task.command}\n${tail}`, scope);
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

  forget(id: string): void {
    this.#entries.delete(id);
  }
}
