import type { Records } from "@openclaw/core";
import { digest, recordOf } from "@openclaw/internal";
import { declaredQuirks, isQuirk, type Quirk, type Quirks } from "./quirks.js";
import type { ModelSpec } from "./spec.js";

/** Servers get upgraded and local ones get other models. Learning a demand again costs one rejected request. */
const LIFETIME_MS = 24 * 3_600_000;

/** When each quirk was learned. */
type Learned = Record<string, number>;

export interface QuirkMemory {
  recall(): Promise<Quirks>;
  remember(learned: readonly Quirk[]): Promise<void>;
}

/** Kept by address and model, because one gateway fronts models with different demands. */
export function quirkMemory(spec: ModelSpec, records: Records | undefined): QuirkMemory {
  const key = digest(`${spec.api} ${spec.baseUrl} ${spec.id}`);
  let known: Learned | undefined;
  let isUndated = false;
  return {
    async recall() {
      if (!known) {
        const stored = await records?.get(key);
        [known, isUndated] = [current(stored), Array.isArray(stored)];
      }
      return new Set([...declaredQuirks(spec), ...Object.keys(current(known)).filter(isQuirk)]);
    },
    async remember(learned) {
      // A signature that no longer verifies is a fact about one history, not about the endpoint.
      const lasting = learned.filter((quirk) => quirk !== "stale_reasoning");
      if (lasting.length === 0 && !isUndated) return;
      [known, isUndated] = [{ ...known, ...current(lasting) }, false];
      await records?.update(key, (stored) => ({ ...current(stored), ...current(lasting) }));
    },
  };
}

/** What has not expired. A bare list, which is how the first release stored them, counts as learned now. */
function current(stored: unknown): Learned {
  const now = Date.now();
  if (Array.isArray(stored)) return Object.fromEntries(stored.map((quirk) => [quirk, now]));
  const entries = Object.entries(recordOf(stored)).filter(
    (entry): entry is [string, number] => typeof entry[1] === "number",
  );
  return Object.fromEntries(entries.filter(([, time]) => Math.abs(now - time) < LIFETIME_MS));
}
