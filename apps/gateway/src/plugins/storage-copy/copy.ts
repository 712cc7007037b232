import { messageOf, OpenClawError, type StoredRecord } from "@openclaw/core";
import { Comparison, type Counts, type Difference, type Side } from "./differences.js";

const AT_ONCE = 8;
const NAMED = 5;

export interface CopyOptions {
  /** Lets the copy take away what only the target has. */
  replace: boolean;
  dryRun: boolean;
  /** Is given each record before it is overwritten or deleted. A session is archived by its store. */
  keep(record: StoredRecord): Promise<void>;
  progress(text: string): void;
}

export interface CopyReport extends Counts {
  /** How many things were, or would be, written. */
  changes: number;
  /** What of the target's was, or would be, set aside. */
  displaced: string[];
  verified: boolean;
}

/** Makes the target like the source, then reads both again to check. A copy that was cut short can be run again. */
export async function copyStorage(source: Side, target: Side, options: CopyOptions): Promise<CopyReport> {
  async function compare(each: (difference: Difference) => Promise<unknown>): Promise<Counts> {
    const comparison = new Comparison(source, target);
    for await (const stage of comparison.stages()) await forEach(stage, each);
    return comparison.counts;
  }

  options.progress("Comparing.");
  const displaced: string[] = [];
  let changes = 0;
  const planned = await compare(async ({ what, displaces }) => {
    changes++;
    if (displaces) displaced.push(what);
  });
  if (options.dryRun) return { ...planned, changes, displaced, verified: changes === 0 };
  if (displaced.length > 0 && !options.replace) {
    throw new OpenClawError(
      "storage_not_empty",
      `Nothing was copied, because the target has what the source has not: ${some(displaced)}. With --replace, that is set aside.`,
    );
  }

  options.progress("Copying.");
  await compare(async ({ what, displaces, mend }) => {
    if (typeof displaces === "object") await options.keep(displaces);
    await mend().catch((cause: unknown) => {
      const message = `The copy stopped at ${what}: ${messageOf(cause)} The source is unchanged, and copying again goes on from there.`;
      throw new OpenClawError("copy_failed", message, { cause });
    });
  });

  options.progress("Verifying.");
  const left: string[] = [];
  const counts = await compare(async ({ what }) => left.push(what));
  if (left.length > 0) {
    throw new OpenClawError(
      "copy_differs",
      `The copy differs from the source in ${some(left)}. Stop whatever is using either, and copy again.`,
    );
  }
  return { ...counts, changes, displaced, verified: true };
}

/** Several at a time. After a failure, those that have begun are still waited for. */
async function forEach<Item>(
  items: AsyncIterable<Item>,
  job: (item: Item) => Promise<unknown>,
): Promise<void> {
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for await (const item of items) await job(item);
  });
  for (const outcome of await Promise.allSettled(workers))
    if (outcome.status === "rejected") throw outcome.reason;
}

function some(names: string[]): string {
  return (
    names.slice(0, NAMED).join(", ") + (names.length > NAMED ? `, and ${names.length - NAMED} more` : "")
  );
}
