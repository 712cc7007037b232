import { messageOf } from "@openclaw/core";
import type { Executor, Exit, Running } from "../sandbox/executor.js";
import type { Confined } from "./confine.js";
import { Output } from "./output.js";

/** Node fires a longer timer at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** One command, from its start until the model has read how it ended. */
export class Task {
  readonly startedAt = Date.now();
  readonly done: Promise<void>;
  exit: Exit | undefined;
  /** Why we ended it, if we did. */
  stopped: string | undefined;
  /** How many calls are waiting to tell the model about it. */
  watchers = 0;
  /** What it is known to have reached, other than through a proxy that is still in use. */
  reached: string | undefined;

  private constructor(
    readonly command: string,
    readonly running: Running,
    readonly output: Output,
    readonly confined: Confined,
    timeoutSeconds: number,
  ) {
    const timer: NodeJS.Timeout = setTimeout(
      () => (confined.isAsking() ? timer.refresh() : this.stop(`timed out after ${timeoutSeconds} seconds`)),
      Math.min(timeoutSeconds * 1000, MAX_DELAY_MS),
    );
    this.done = running.exited.then((exit) => {
      clearTimeout(timer);
      this.reached ??= confined.network?.reached;
      this.exit = exit;
      try {
        confined.close();
      } catch (error) {
        output.add(`\n${messageOf(error)}`);
      }
    });
  }

  static async start(
    command: string,
    executor: Executor,
    confined: Confined,
    timeoutSeconds: number,
  ): Promise<Task> {
    const output = new Output();
    const running = await executor.start({ ...confined.job, onOutput: (text) => output.add(text) });
    return new Task(command, running, output, confined, timeoutSeconds);
  }

  stop(reason: string): Promise<void> {
    if (!this.exit) {
      this.stopped ??= reason;
      this.running.stop();
    }
    return this.done;
  }

  /** Waits for the end, but no longer than `ms`. Aborting a call that waits for a command ends the command. */
  async wait(ms: number, signal: AbortSignal): Promise<void> {
    let wake = (): void => {};
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const timer = setTimeout(wake, signal.aborted ? 0 : Math.min(ms, MAX_DELAY_MS));
    signal.addEventListener("abort", wake);
    this.watchers++;
    await Promise.race([this.done, woken]);
    this.watchers--;
    clearTimeout(timer);
    signal.removeEventListener("abort", wake);
    if (signal.aborted) await this.stop("was aborted");
  }

  /** Set once its output may hold text from outside. */
  get exposedBy(): string | undefined {
    const reached = this.exit ? this.reached : (this.reached ?? this.confined.network?.reached);
    return reached && `a command that reached ${reached}`;
  }

  get state(): string {
    if (!this.exit) return "is still running";
    if (this.stopped) return this.stopped;
    return this.exit.signal ? `was ended by ${this.exit.signal}` : `exited with code ${this.exit.code}`;
  }

  /** The output that the model has not read yet, and how things stand. */
  report(): string {
    return `${this.output.take().trimEnd()}\n\n(Command ${this.state})`.replace(/^\n\n/, "");
  }
}
