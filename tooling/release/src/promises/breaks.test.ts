import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { breaks } from "./breaks.js";
import { fieldsOf, missingFields } from "./samples.js";
import { describeTypes, flowOfName } from "./types.js";

const takes = (type) => `export declare function f(x: ${type}): void`;
const gives = (type) => `export declare function f(): Promise<${type}>`;
const api = (params, result) =>
  `export type Api = {methods: {m: {params: ${params}; result: ${result}}}; events: {}}`;

/** Before, after, and the break that has to be reported, if any. */
const CHANGES = [
  ["export const a = 1, b = 2", "export const a = 1", "b: is gone"],
  ["export class A {}", "class A {}; export type { A }", "A: is gone"],
  [takes("{a?: string}"), takes("{b?: string}"), ".a: is gone"],
  [takes("{a?: string}"), takes("{a: string}"), ".a: is now required"],
  [takes("string | number"), takes("string"), "no longer takes number"],
  [takes("string"), takes('"a" | "b"'), "was string"],
  [takes("string"), takes("string, y: number"), "needs more arguments"],
  [takes("{run(a: string): void}"), takes("{run(a?: string): void}"), "may now be undefined"],
  [takes("{get(): void}"), takes("{get(): void; put(): void}"), ".put: is now required"],
  [gives("{a: {b?: 1}[]}"), gives("{a: {}[]}"), ".a[].b: is gone"],
  [gives("{a: string}"), gives("{a?: string}"), "may now be missing"],
  [gives("string"), gives("string | null"), "may now be null"],
  [gives("{a: 1}"), gives("{a: 1} | {b: 1}"), "another shape"],
  [gives('{k: "a"; x: 1} | {k: "b"}'), gives('{k: "a"} | {k: "b"}'), ".x: is gone"],
  [gives("{m(x: string | 1): void}"), gives("{m(x: string): void}"), "no longer takes 1"],
  [api("{a?: 1}", "{}"), api("{a: 1}", "{}"), ".a: is now required"],
  [api("{}", "{a: 1}"), api("{}", "{}"), ".a: is gone"],
  ["export interface A {a: A[]; b?: 1}", "export interface A {a: A[]}", ".b: is gone"],
  [takes('{a: "x"}'), takes("{a?: string; b?: 1}, y?: number")],
  [gives("{a?: string}"), gives("{a: string; b: 1}")],
  [gives('{k: "a"} | {k: "b"}'), gives('{k: "a"} | {k: "b"} | {k: "c"}')],
  [
    `export interface Runtime {a(): void}; ${takes("Runtime")}`,
    `export interface Runtime {a(): void; b(): void}; ${takes("Runtime")}`,
  ],
  [`class Inner {a = 1}; ${gives("Inner")}`, `class Other {b = 1}; ${gives("Other")}`],
];

let described = [];
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "openclaw-types-"));
  described = [0, 1].map((side) => {
    const entries = CHANGES.map((change, index) => {
      const source = join(folder, `${side}-${index}.ts`);
      writeFileSync(source, change[side].replace("{m: {params", `{m${index}: {params`));
      return { specifier: `m${index}`, source };
    });
    return JSON.parse(
      JSON.stringify(describeTypes(entries, { strict: true, types: [], lib: ["lib.es2020.d.ts"] })),
    );
  });
  return () => rmSync(folder, { recursive: true });
});

it.each(CHANGES.map(([before, after, problem], index) => ({ before, after, problem, index })))(
  "judges $before, changed to $after",
  ({ problem, index }) => {
    const found = breaks(...described, flowOfName).filter((line) =>
      new RegExp(`^(method )?m${index}\\b`).test(line),
    );
    expect(found).toEqual(problem ? expect.arrayContaining([expect.stringContaining(problem)]) : []);
  },
);

it("finds a field that an output has lost or retyped, and lets it gain one", () => {
  const recorded = { list: fieldsOf({ jobs: [{ id: "a", rare: 1 }, { id: "b" }], next: null }) };
  expect(missingFields(recorded, { list: { jobs: [{ id: "c", more: 1 }], next: 5 } })).toEqual([]);
  expect(missingFields(recorded, { list: { jobs: [{ id: 1 }] } })).toEqual([
    "list: lacks .jobs[].id string",
    "list: lacks .next anything",
  ]);
});
