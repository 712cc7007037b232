import { createHash } from "node:crypto";

/** A key may be longer than an index allows, and may hold a NUL, which `text` cannot. */
export function storedKey(key: string): { hash: Buffer; json: string } {
  const json = JSON.stringify(key);
  return { hash: createHash("sha256").update(json).digest(), json };
}
