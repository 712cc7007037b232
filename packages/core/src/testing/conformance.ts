import { OpenClawError } from "../errors.js";

/** Named checks that throw on failure. They need no test framework: hand each one to yours. */
export type Suite<Port> = Record<string, (port: Port) => Promise<void>>;

export function expectSame(actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map(canonical);
  if (got !== wanted) throw new OpenClawError("not_conformant", `Expected ${wanted}, got ${got}.`);
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort())
      : inner,
  );
}
