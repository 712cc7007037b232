import { expect, it } from "vitest";
import { simulate } from "./simulation.fixture.js";

const SEEDS = Array.from({ length: Number(process.env.SIMULATION_SEEDS ?? 6) }, (_, index) => index + 1);

async function* everyCrash(options) {
  for (const seed of SEEDS) {
    for (let crashAt = 0, crashed = true; crashed; crashAt++) {
      const outcome = await simulate(seed, crashAt, options);
      crashed = outcome.crashed;
      yield { seed, crashAt, ...outcome };
    }
  }
}

it.each(["crash", "full disk"])(
  "loses no input, repeats no effect and sends only valid requests, with a %s at every storage operation",
  { timeout: 600_000 },
  async (how) => {
    const seen = new Set();
    for await (const { seed, crashAt, violations, kinds } of everyCrash({ how })) {
      expect(violations, `seed ${seed}, operation ${crashAt}`).toEqual([]);
      for (const kind of kinds) seen.add(kind);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(["checkpoint", "turn_resumed", "approval_requested", "inputs_dropped", "spent"]),
    );
  },
);

/** A store from which recovery reads altered entries. */
const misreading = (alter) => (store) => ({
  ...store,
  async *readBackwards(session) {
    for await (const line of store.readBackwards(session)) yield { ...line, text: alter(line.text) };
  },
});

it.each([
  ["forgets queued inputs", (text) => text.replace('"openclaw.input"', '"other"'), /input k\d was said 0/],
  [
    "takes a started call for one that awaits approval",
    (text) =>
      text.replace(
        /"openclaw.tool_started","data":\{/,
        '"openclaw.approval_requested","data":{"questionId":"q","text":"",',
      ),
    /effect \d+ ran twice/,
  ],
])("catches a recovery that %s", async (_, alter, expected) => {
  let caught = "";
  for await (const { violations } of everyCrash({ sabotage: misreading(alter) })) {
    caught = violations.find((violation) => expected.test(violation)) ?? "";
    if (caught) break;
  }
  expect(caught).toMatch(expected);
});
