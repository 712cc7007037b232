import { type Upload, withUploads } from "../commands/shared/attachments.js";

/** The files that `/attach` has put aside for the next message. */
export class Tray {
  #uploads: Upload[] = [];

  /** Gives what to tell the user. */
  async add(typed: string): Promise<string> {
    if (!typed || typed === "-") {
      const dropped = this.take().length;
      return `${dropped > 0 ? "Nothing is attached any more. " : ""}Use /attach <path> to send a file with your next message.`;
    }
    // A terminal quotes or escapes the path of a file that is dropped on it.
    const unquoted = /^(["'])(.*)\1$/.exec(typed)?.[2];
    const path = unquoted ?? (process.platform === "win32" ? typed : typed.replace(/\\(.)/g, "$1"));
    this.#uploads = await withUploads(this.#uploads, [path]);
    return `Attached to your next message: ${this.#uploads.map(({ fileName }) => fileName).join(", ")}`;
  }

  take(): Upload[] {
    return this.#uploads.splice(0);
  }

  putBack(uploads: readonly Upload[]): void {
    this.#uploads.unshift(...uploads);
  }
}
