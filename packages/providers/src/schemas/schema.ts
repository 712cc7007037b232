import { valueAt } from "@openclaw/internal";

export type Schema = Record<string, unknown>;

const HOLDS_ONE = ["items", "additionalProperties", "not", "if", "then", "else", "contains", "propertyNames"];
const HOLDS_LIST = ["anyOf", "oneOf", "allOf", "prefixItems"];
const HOLDS_NAMED = ["properties", "patternProperties", "$defs", "definitions"];

export function isSchema(value: unknown): value is Schema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A copy in which `change` has replaced each schema directly inside this one. */
export function mapInner(schema: Schema, change: (inner: unknown) => Schema): Schema {
  const entries = Object.entries(schema).flatMap(([keyword, value]): [string, unknown][] => {
    if (keyword === "additionalProperties" && typeof value === "boolean") return [[keyword, value]];
    if (HOLDS_ONE.includes(keyword)) return [[keyword, change(value)]];
    if (HOLDS_LIST.includes(keyword))
      return listOf(value).length > 0 ? [[keyword, listOf(value).map((inner) => change(inner))]] : [];
    if (!HOLDS_NAMED.includes(keyword)) return [[keyword, value]];
    if (!isSchema(value)) return [];
    return [
      [keyword, Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, change(inner)]))],
    ];
  });
  return Object.fromEntries(entries);
}

/** What a `$ref` points at inside its own document. */
export function referenced(root: Schema, ref: unknown): Schema | undefined {
  if (typeof ref !== "string" || !/^#(\/|$)/.test(ref)) return undefined;
  let found: unknown = root;
  for (const step of ref.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    found = valueAt(found, [key]);
  }
  return isSchema(found) ? found : undefined;
}
