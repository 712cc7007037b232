import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Log } from "../log.js";

const ROTATE_BYTES = 8 * 1024 * 1024;
const LOOKS_SECRET = /\b(Bearer\s+|sk-|bot\d+:)[\w.~+/=-]{8,}/g;

export function logPath(stateDir: string): string {
  return join(stateDir, "logs", "gateway.log");
}

/** One JSON object for each line, with no secret in it. One older file is kept, as `gateway.log.1`. */
export function fileLog(path: string, secrets: () => readonly string[], echo: Log | undefined): Log {
  let size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const clean = (text: string): string =>
    secrets()
      .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text)
      .replace(LOOKS_SECRET, "$1[redacted]");

  return (level, message, fields) => {
    const record = { time: new Date().toISOString(), level, message, ...fields };
    const line = `${JSON.stringify(record, (_, value) => (typeof value === "string" ? clean(value) : value))}\n`;
    echo?.(level, clean(message));
    try {
      if (size === 0) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      appendFileSync(path, line, { mode: 0o600 });
      size += Buffer.byteLength(line);
      if (size < ROTATE_BYTES) return;
      renameSync(path, `${path}.1`);
    } catch {
      // A full disk must not also take the gateway down. The next line starts from the folder again.
    }
    size = 0;
  };
}
