import { type CompleterResult, createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { rendered } from "../terminal/output.js";

/** Lines that arrive closer together than anyone types are one pasted message. */
const PASTE_GAP_MS = 15;

/** The terminal's input line. What is typed while a reply streams is kept out of it, and shown at the next prompt. */
export class Keyboard {
  readonly #lines: Interface;
  readonly #typed: string[] = [];
  #draft: string[] = [];
  #pasting: NodeJS.Timeout | undefined;
  #waiting: ((line: string | undefined) => void) | undefined;
  #closed = false;
  /** Called with what is entered while nobody is asking. Gives false to keep it for the next `read`. */
  onUnasked: (line: string) => boolean = () => false;

  constructor(
    history: string[],
    onInterrupt: () => void,
    complete: (line: string) => Promise<CompleterResult>,
  ) {
    const output = new Writable({
      write: (chunk, _, done) => {
        if (this.#waiting && process.stdin.isTTY) process.stdout.write(chunk);
        done();
      },
    });
    Object.defineProperty(output, "columns", { get: () => process.stdout.columns });
    this.#lines = createInterface({
      input: process.stdin,
      output,
      terminal: process.stdin.isTTY,
      history,
      historySize: 200,
      completer: (line: string, done: (error: null, result: CompleterResult) => void) =>
        void complete(line).then((result) => done(null, result)),
    });
    this.#lines.on("SIGINT", onInterrupt);
    this.#lines.on("line", (line) => this.#take(line));
    this.#lines.on("close", () => {
      this.#closed = true;
      if (this.#draft.length === 0) this.#answer(undefined);
    });
  }

  get isEmpty(): boolean {
    return this.#lines.line === "" && this.#draft.length === 0;
  }

  /** Undefined when the input has ended or the signal fired. A newer call sets an older one aside until it is answered. */
  read(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    if (!signal && this.#typed.length > 0) return Promise.resolve(this.#typed.shift());
    if (this.#closed) return Promise.resolve(undefined);
    const older = { waiting: this.#waiting, prompt: this.#lines.getPrompt() };
    return new Promise((resolve) => {
      const waiting = (line: string | undefined): void => {
        this.#waiting = older.waiting;
        this.#lines.setPrompt(older.prompt);
        resolve(line);
        if (this.#closed) this.#answer(undefined);
      };
      this.#waiting = waiting;
      signal?.addEventListener("abort", () => {
        if (this.#waiting !== waiting) return;
        process.stdout.write("\n");
        waiting(undefined);
      });
      // Words typed ahead must not become the answer to a question that they never saw.
      if (signal) this.clear();
      this.#lines.setPrompt(rendered(prompt));
      this.showPrompt();
    });
  }

  showPrompt(): void {
    if (this.#waiting && !this.#closed) this.#lines.prompt(true);
  }

  clear(): void {
    this.#draft = [];
    this.#lines.write(null, { ctrl: true, name: "e" });
    this.#lines.write(null, { ctrl: true, name: "u" });
  }

  close(): void {
    this.#lines.close();
  }

  #take(line: string): void {
    if (!process.stdin.isTTY) {
      this.#deliver(line);
      return;
    }
    clearTimeout(this.#pasting);
    this.#draft.push(line.replace(/\\$/, ""));
    if (line.endsWith("\\")) return;
    this.#pasting = setTimeout(() => {
      // A paste that does not end in a newline waits for Enter.
      if (this.#lines.line === "") this.#deliver(this.#draft.splice(0).join("\n"));
    }, PASTE_GAP_MS);
  }

  #deliver(line: string): void {
    if (this.#waiting) this.#answer(line);
    else if (!this.onUnasked(line)) this.#typed.push(line);
  }

  #answer(line: string | undefined): void {
    this.#waiting?.(line);
  }
}
