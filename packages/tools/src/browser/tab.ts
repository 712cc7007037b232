import { setTimeout as sleep } from "node:timers/promises";
import { type CallContext, messageOf, OpenClawError } from "@openclaw/core";
import { head, untilAborted } from "@openclaw/internal";
import type { Dialog, FileChooser, Locator, Page, Request } from "playwright-core";
import type { Consent } from "./consent.js";
import type { Gate, Rules } from "./gate.js";
import type { Args } from "./input.js";
import { Refs } from "./refs.js";
import { saveDownload } from "./transfers.js";

const MAX_NOTES = 20;
const MAX_LOGGED = 100;
const PROBE_MS = 3000;

export interface Call {
  args: Args;
  context: CallContext;
  rules: Rules;
  consent: Consent;
  timeoutMs: number;
}

/** Ends a step early. The page is stopped until the dialog is answered. */
export class DialogOpen extends Error {}

/** A page, and what has happened in it since the model last heard. */
export class Tab {
  readonly refs: Refs = new Refs();
  readonly logged: string[] = [];
  /** Set once a contained session has run a script here. */
  isScripted = false;
  /** Settles when the downloads so far are in the workspace. */
  saving: Promise<unknown> = Promise.resolve();
  downloads = 0;
  /** Whether one has begun that the model has not heard of. */
  hasNewDownload = false;
  dialog: Dialog | undefined;
  /** What to do with the next dialog, and the next request for files. */
  onDialog: ((dialog: Dialog) => Promise<void>) | undefined;
  onChooser: ((chooser: FileChooser) => Promise<void>) | undefined;
  readonly #notes = new Set<string>();
  #interrupt: ((reason: Error) => void) | undefined;

  constructor(
    readonly id: string,
    readonly page: Page,
    readonly gate: Gate,
    /** The latest call that used it. */
    public call: Call,
  ) {
    const log = (text: string): void => {
      if (this.logged.push(head(text, 500)) > MAX_LOGGED) this.logged.shift();
    };
    const noteRefusal = (request: Request): void => {
      const url = URL.parse(request.url());
      const refusal = url && gate.refusalOf(url);
      if (refusal) this.note(`A request was stopped: ${refusal}`);
    };
    const noteFailure = (error: unknown): void => this.note(messageOf(error));
    page
      .on("console", (message) => log(`${message.type()}: ${message.text()}`))
      .on("pageerror", (error) => log(`uncaught: ${error.message}`))
      .on("requestfailed", noteRefusal)
      .on("response", (response) => response.status() >= 400 && noteRefusal(response.request()))
      .on("domcontentloaded", () => this.refs.clear())
      .on("crash", () => this.close())
      .on("dialog", (dialog) => this.#meet(dialog).catch(noteFailure))
      .on("filechooser", (chooser) => {
        if (this.onChooser) this.onChooser(chooser).catch(noteFailure);
        else this.note("The page asks for a file. Use upload, with paths and the same ref.");
        this.onChooser = undefined;
      })
      .on("download", (download) => {
        const { call } = this;
        this.downloads++;
        this.hasNewDownload = true;
        this.saving = this.saving
          .then(() => saveDownload(download, call))
          .then((text) => this.note(text), noteFailure);
      });
  }

  note(text: string): void {
    if (this.#notes.size < MAX_NOTES) this.#notes.add(head(text, 500));
  }

  takeNotes(): string[] {
    const notes = [...this.#notes];
    this.#notes.clear();
    this.hasNewDownload = false;
    return notes;
  }

  /** An element by its ref, which may be in any frame, or by a CSS selector. */
  find({ ref, selector }: { ref?: string | undefined; selector?: string | undefined }): Locator {
    if (ref) return this.page.locator(`aria-ref=${this.refs.driverRef(ref)}`);
    if (!selector) throw new Error('This needs a "ref" from a snapshot, or a "selector".');
    const { frame } = this.call.args;
    return (frame ? this.page.frameLocator(frame) : this.page).locator(selector).first();
  }

  /** Runs one step in the page. The driver's own limit does not cover a page that never yields, so there is one more. */
  async step<T>(work: () => Promise<T>): Promise<T> {
    if (this.dialog) throw this.#dialogOpen(this.dialog);
    const { timeoutMs, context } = this.call;
    this.page.setDefaultTimeout(timeoutMs);
    const late = new OpenClawError("timeout", `The page did not answer in ${timeoutMs} ms.`);
    const timer = setTimeout(() => this.#interrupt?.(late), timeoutMs + 1000);
    try {
      const done = new Promise<T>((resolve, reject) => {
        this.#interrupt = reject;
        work().then(resolve, reject);
      });
      return await untilAborted(done, context.signal);
    } catch (error) {
      const isLate = error === late || (error as Error).name === "TimeoutError";
      if (!isLate || this.dialog || (await this.#responds())) throw error;
      await this.close();
      throw new OpenClawError(
        "page_hung",
        `${this.page.url()} stopped responding, so its tab was closed. Open it again.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await Promise.race([this.page.close().catch(() => {}), sleep(PROBE_MS, undefined, { ref: false })]);
  }

  #responds(): Promise<boolean> {
    const answered = this.page.evaluate("true").then(Boolean, () => true);
    return Promise.race([answered, sleep(PROBE_MS, false, { ref: false })]);
  }

  async #meet(dialog: Dialog): Promise<void> {
    const { onDialog } = this;
    this.onDialog = undefined;
    if (onDialog || dialog.type() === "alert" || dialog.type() === "beforeunload") {
      this.note(`A dialog (${dialog.type()}) was answered: ${dialog.message()}`);
      return onDialog ? onDialog(dialog) : dialog.accept();
    }
    this.dialog = dialog;
    this.#interrupt?.(this.#dialogOpen(dialog));
  }

  #dialogOpen(dialog: Dialog): DialogOpen {
    const text = JSON.stringify(head(dialog.message(), 500));
    return new DialogOpen(
      `A ${dialog.type()} dialog is open: ${text}. Answer it with action dialog and accept.`,
    );
  }
}
