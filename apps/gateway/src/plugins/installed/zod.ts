import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import * as z from "zod";

/** What the gateway uses anyway. To name all of zod here would have every command load all of it. */
const COMMON = {
  ...{ array: z.array, boolean: z.boolean, enum: z.enum, int: z.int, literal: z.literal, number: z.number },
  ...{ object: z.object, record: z.record, string: z.string, union: z.union, unknown: z.unknown },
  ...{ looseObject: z.looseObject, discriminatedUnion: z.discriminatedUnion, preprocess: z.preprocess },
};

/** A bundle ships the whole of zod as a file of its own. Schemas from the two copies work together. */
function whole(): Record<string | symbol, unknown> {
  const isBundled = existsSync(new URL("whole-zod.cjs", import.meta.url));
  return createRequire(import.meta.url)(isBundled ? "./whole-zod.cjs" : "zod");
}

/** What a plugin gets for `zod`, however it imports it. */
export function suppliedZod(): object {
  const known: Record<string | symbol, unknown> = { ...COMMON, __esModule: true };
  const read = (name: string | symbol): unknown => {
    if (name === "z" || name === "default") return module;
    return name in known || name === "then" || typeof name === "symbol" ? known[name] : whole()[name];
  };
  const module: object = new Proxy(known, {
    get: (_, name) => read(name),
    has: (_, name) => read(name) !== undefined,
  });
  return module;
}
