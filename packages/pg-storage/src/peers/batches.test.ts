import fc from "fast-check";
import { expect, it } from "vitest";
import { batchDecoder, encodeBatch } from "./batches.js";

it("carries any messages whole, in payloads that PostgreSQL takes", () => {
  const text = fc
    .tuple(fc.string({ unit: "binary", maxLength: 5 }), fc.nat(6000))
    .map(([unit, times]) => unit.repeat(times));
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), (bodies) => {
      const messages = bodies.map((body) => ["topic", body]);
      const payloads = encodeBatch(
        crypto.randomUUID(),
        7,
        messages.map((message) => JSON.stringify(message)),
      );
      expect(payloads.filter((payload) => Buffer.byteLength(payload) >= 8000)).toEqual([]);
      // PostgreSQL drops a payload that a transaction repeats.
      expect(new Set(payloads).size).toBe(payloads.length);
      expect(payloads.map(batchDecoder()).filter(Boolean)).toMatchObject([{ number: 7, messages }]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
