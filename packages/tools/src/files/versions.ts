import { createHash } from "node:crypto";
import { OpenClawError } from "@openclaw/core";

const GONE = "gone";

/** Which content of each file the model has read, so that it never writes over a change that it has not seen. */
export class Versions {
  /** What this call adds, for its result to carry into the session's log. */
  readonly news: Record<string, string> = {};
  readonly #seen: Readonly<Record<string, string>>;
  /** Files that the model has read, and that had changed by the time this call loaded them. */
  readonly #stale = new Set<string>();

  constructor(seen: Readonly<Record<string, string>> = {}) {
    this.#seen = seen;
  }

  isTracked(real: string): boolean {
    return (this.#seen[real] ?? GONE) !== GONE;
  }

  shown(real: string, content: Uint8Array): void {
    this.news[real] = versionOf(content);
  }

  found(real: string, content: Uint8Array): void {
    if (this.isTracked(real) && this.#seen[real] !== versionOf(content)) this.#stale.add(real);
  }

  /** An edit keeps a change that the model has not seen, and so does not count as seeing it. */
  written(real: string, content: Uint8Array | undefined): void {
    if (this.isTracked(real) && !this.#stale.has(real)) this.news[real] = content ? versionOf(content) : GONE;
  }

  refuseIfStale(real: string, path: string): void {
    if (!this.#stale.has(real)) return;
    const message = `${path} has changed since you read it, so it was left alone. Read it again, and keep that change.`;
    throw new OpenClawError("file_changed", message);
  }
}

function versionOf(content: Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url").slice(0, 16);
}
