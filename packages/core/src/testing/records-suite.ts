import type { Records } from "../storage/records.js";
import { expectSame, type Suite } from "./conformance.js";

/** What every `Records` must do. Give each check an empty one. */
export const recordsSuite: Suite<Records> = {
  async "keeps, lists and deletes values under any key"(records) {
    const keys = ["../a", "A", "a", "한글 🦞", "x".repeat(1000)];
    for (const key of keys) await records.update(key, () => ({ key }));
    await records.update("A", () => undefined);
    expectSame([await records.get("a"), await records.get("A")], [{ key: "a" }, undefined]);
    expectSame((await records.list()).map(({ key }) => key).sort(), keys.filter((key) => key !== "A").sort());
  },

  async "loses no update when several come at once"(records) {
    await Promise.all(Array.from({ length: 10 }, () => records.update("n", (n) => Number(n ?? 0) + 1)));
    expectSame(await records.get("n"), 10);
  },

  async "changes nothing when the change throws"(records) {
    await records.update("k", () => 1);
    const outcome = await records.update("k", () => JSON.parse("{")).catch(() => "rejected");
    expectSame([outcome, await records.get("k")], ["rejected", 1]);
  },
};
