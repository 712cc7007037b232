import { closeSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addTotals, NO_TOTALS, type Totals, totalsOf, type UsageLedger, type UsageRow } from "@openclaw/core";
import { createFile, listNames, storageError } from "./disk/files.js";
import { linesForwards } from "./disk/lines.js";
import { agentHome } from "./paths.js";

/** `agents/<id>/usage/<day>.jsonl`. Appends are atomic, so processes share a file without a lock. */
export function fileLedger(stateDir: string): UsageLedger {
  /** By file, the sum of the rows before an offset. Checking a cap reads only what was added since. */
  const sums = new Map<string, { offset: number; totals: Totals }>();
  const folderOf = (agentId: string): string => join(agentHome(stateDir, agentId), "usage");
  const filesOf = (agentId: string, wanted: (day: string) => boolean): string[] =>
    listNames(folderOf(agentId))
      .filter((name) => /^\d{4}-\d\d-\d\d\.jsonl$/.test(name) && wanted(name.slice(0, 10)))
      .sort()
      .map((name) => join(folderOf(agentId), name));

  async function sumOf(path: string): Promise<Totals> {
    const known = sums.get(path);
    const { size } = statSync(path);
    let { offset, totals } = known && known.offset <= size ? known : { offset: 0, totals: NO_TOTALS };
    if (offset === size) return totals;
    for await (const { seq, text, ended } of linesForwards(path, offset)) {
      if (!ended) break;
      offset = seq;
      totals = rowsIn(text).map(totalsOf).reduce(addTotals, totals);
    }
    sums.set(path, { offset, totals });
    return totals;
  }

  return {
    async record(row) {
      const path = join(folderOf(row.agentId), `${row.day}.jsonl`);
      const file = createFile(path, "a");
      try {
        writeFileSync(file, `${JSON.stringify(row)}\n`);
      } catch (error) {
        throw storageError(error, path);
      } finally {
        closeSync(file);
      }
    },
    async totals(agentId, period) {
      const days = await Promise.all(filesOf(agentId, (day) => day.startsWith(period)).map(sumOf));
      return days.reduce(addTotals, NO_TOTALS);
    },
    async *rows(agentId, fromDay) {
      for (const path of filesOf(agentId, (day) => day >= fromDay)) {
        for await (const { text } of linesForwards(path)) yield* rowsIn(text);
      }
    },
  };
}

/** A full disk can leave part of a row in front of the next. Rows are flat, so each `{"` starts one. */
function rowsIn(line: string): UsageRow[] {
  for (let start = line.indexOf('{"'); start >= 0; start = line.indexOf('{"', start + 1)) {
    try {
      return [JSON.parse(line.slice(start))];
    } catch {}
  }
  return [];
}
