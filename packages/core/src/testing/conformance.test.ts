import { describe, expect, it } from "vitest";
import {
  ledgerSuite,
  memoryLedger,
  memoryRecords,
  memoryStore,
  recordsSuite,
  sessionStoreSuite,
} from "./index.js";

describe.each([
  ["store", sessionStoreSuite, memoryStore],
  ["records", recordsSuite, memoryRecords],
  ["ledger", ledgerSuite, memoryLedger],
])("the in-memory %s", (_, suite, make) => {
  for (const [name, check] of Object.entries(suite)) it(name, () => check(make()));
});

it("fails a store that lets two writers in", async () => {
  const careless = { ...memoryStore(), acquire: (session, signal) => memoryStore().acquire(session, signal) };
  await expect(sessionStoreSuite["lets one writer in at a time"](careless)).rejects.toThrow("Expected");
});
