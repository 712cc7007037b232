// `npm test` gives each parser a few seeded inputs. `FUZZ_SECONDS=60 npm run fuzz` gives each a minute of new ones.
import fc from "fast-check";
import { it } from "vitest";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const LONGEST_PUMP = 250_000;
const SLOW_MS = 500;

const ODD_TEXT = [
  ..."\0\t\r\n \"'`\\/$*_-+#:;,.|&<>()[]{}=@~!?%0\uFEFF\u00A0\u2028\u202E\uD83E가🦞",
  ...["\r\n", "\n\n", "---", "```", "../", "__proto__", "constructor", "1e999", "한".normalize("NFD")],
];
const ODD_VALUES = [null, true, -1, 0.5, 1e300, "", "x", "__proto__", [], [null], [[]], {}, { type: "text" }];
const spot = fc.nat(1 << 20);

/** Samples with pieces cut out, repeated, swapped for odd text or taken from another sample. */
export function mutatedText(samples) {
  const sample = fc.constantFrom(...samples);
  const piece = fc.oneof(
    fc.constantFrom("", ...ODD_TEXT),
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.tuple(sample, spot, fc.nat(40)).map(([text, at, length]) => text.substr(at % text.length, length)),
  );
  return fc
    .tuple(sample, fc.array(fc.tuple(spot, fc.nat(12), piece), { maxLength: 8 }))
    .map(([text, edits]) =>
      edits.reduce((text, [at, cut, put]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + put + text.slice(start + (cut > 8 ? 0 : cut));
      }, text),
    );
}

/** JSON samples with values removed, or swapped for odd ones and for other parts of the sample. */
export function mutatedJson(samples) {
  const placesIn = (node) =>
    node && typeof node === "object"
      ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])])
      : [];
  const edits = fc.array(fc.tuple(spot, fc.nat(ODD_VALUES.length + 6), spot), { maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, edits]) => {
    const value = structuredClone(sample);
    for (const [at, kind, from] of edits) {
      const places = placesIn(value);
      const [[node, key], [donor, name]] = [at, from].map(
        (index) => places[index % places.length] ?? [{}, ""],
      );
      node[key] = structuredClone(kind <= ODD_VALUES.length ? ODD_VALUES[kind] : donor[name]);
    }
    return JSON.parse(JSON.stringify(value));
  });
}

/** `check` may throw an `OpenClawError`, which is how bad input is refused. Anything else is a finding. */
export function fuzz(name, inputs, check) {
  const budget = seconds
    ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 }
    : { numRuns: 60, seed: 1 };
  it(name, { timeout: (seconds + 60) * 1000 }, () =>
    fc.assert(
      fc.asyncProperty(inputs, (input) => tolerate(check, input)),
      { ...budget, includeErrorInReport: true },
    ),
  );
}

/** Like `fuzz`. A long run also repeats short pieces of the samples, and fails if the time outgrows the input. */
export function fuzzText(name, samples, check) {
  fuzz(name, mutatedText(samples), check);
  if (!seconds) return;
  const pumps = fc.tuple(
    fc.constantFrom(...samples),
    spot,
    fc.nat(5),
    fc.constantFrom("", "", "", ...ODD_TEXT),
  );
  const cases = pumps.map(([text, at, length, odd]) => {
    const start = at % text.length;
    return [text.slice(0, start), text.substr(start, length) + odd || " ", text.slice(start + length)];
  });
  fuzz(`${name}, in proportion to the input`, fc.noShrink(cases), async ([before, piece, after]) => {
    const cpuMs = async (size) => {
      const start = process.cpuUsage();
      await tolerate(check, before + piece.repeat(Math.ceil(size / piece.length)) + after);
      return process.cpuUsage(start).user / 1000;
    };
    for (let size = 15, last = 0; size < LONGEST_PUMP; size *= 4) {
      const ms = await cpuMs(size);
      // Measured again before it counts, since compiling and collecting garbage take time too.
      if (
        ms > SLOW_MS &&
        ms > last * 10 &&
        (await cpuMs(size)) > Math.max(SLOW_MS, (await cpuMs(size / 4)) * 10)
      )
        throw new Error(`${size} characters took ${ms} ms, and a quarter of them ${last} ms`);
      last = ms;
    }
  });
}

async function tolerate(check, input) {
  try {
    await check(input);
  } catch (error) {
    if (!Object(error)[Symbol.for("openclaw.error")]) throw error;
  }
}
