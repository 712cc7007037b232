import { isSchema, listOf, mapInner, referenced, type Schema } from "./schema.js";

const TYPES: unknown[] = ["object", "array", "string", "number", "integer", "boolean", "null"];
/** The same as `{}`, which llama.cpp's grammar takes to mean an object and nothing else. */
const ANYTHING = { description: "Any value" };
const MAX_DEPTH = 32;
const MAX_MERGES = 200;

/** Mends what most servers reject. The rest of a schema stays as it is. */
export function soundSchema(root: Schema): Schema {
  function mend(given: unknown, depth: number): Schema {
    if (!isSchema(given) || depth > MAX_DEPTH) return ANYTHING;
    // The older way to write a tuple.
    const items = Array.isArray(given.items) && { items: { anyOf: given.items } };
    const schema = mapInner({ ...given, ...items }, (inner) => mend(inner, depth + 1));
    const types = [schema.type].flat();
    if (!types.every((type) => TYPES.includes(type))) delete schema.type;
    if (types.includes("array")) schema.items ??= ANYTHING;
    if (!Array.isArray(schema.required)) delete schema.required;
    if (listOf(schema.enum).length === 0) delete schema.enum;
    if (!referenced(root, schema.$ref)) delete schema.$ref;
    return Object.keys(schema).length > 0 ? schema : ANYTHING;
  }
  return mend(asOneObject(root), 0);
}

/** The top has to be a plain object, so its alternatives are merged. Only what all of them require stays required. */
function asOneObject(root: Schema): Schema {
  let merges = 0;
  function merge(given: unknown): Schema & { properties: Schema } {
    if (!isSchema(given) || ++merges > MAX_MERGES) return { properties: {} };
    const { $ref, allOf, anyOf, oneOf, enum: _enum, not: _not, ...own } = given;
    const parts = [...($ref ? [referenced(root, $ref)] : []), ...listOf(allOf)].map(merge);
    const choices = [...listOf(anyOf), ...listOf(oneOf)].map(merge);
    const inAll = listOf(choices[0]?.required).filter((name) =>
      choices.every(({ required }) => listOf(required).includes(name)),
    );
    const required = [...new Set([...[own, ...parts].flatMap((part) => listOf(part.required)), ...inAll])];
    const properties = mergedProperties([own, ...parts, ...choices]);
    return { ...own, type: "object", properties, ...(required.length > 0 && { required }) };
  }
  return merge(root);
}

function mergedProperties(schemas: Schema[]): Schema {
  const variants = new Map<string, Map<string, unknown>>();
  for (const { properties } of schemas) {
    for (const [name, schema] of Object.entries(isSchema(properties) ? properties : {})) {
      variants.set(name, (variants.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
    }
  }
  return Object.fromEntries(
    [...variants].map(([name, distinct]) => {
      const anyOf = [...distinct.values()];
      return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }];
    }),
  );
}
