import { foldName } from "@openclaw/internal";
import { lenientJson } from "./lenient-json.js";

type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The one name that differs from `given` only in case, spacing or separators. */
export function soleMatch(given: string, names: readonly string[]): string | undefined {
  const fold = (name: string): string => foldName(name.normalize("NFKC")).replace(/[\s_.'"`-]/g, "");
  const wanted = fold(given);
  const matches = names.filter((name) => fold(name) === wanted);
  return matches.length === 1 ? matches[0] : undefined;
}

/** Brings fields into line with their schema where they can mean only one thing. What the schema allows is untouched. */
export function repairFields(fields: Fields, schema: Fields): Fields {
  const properties = isFields(schema.properties) ? schema.properties : {};
  const required = [schema.required].flat();
  const takesAnyKey = Boolean(schema.additionalProperties || schema.patternProperties);
  const taken = new Set(Object.keys(fields));
  const entries = Object.entries(fields).flatMap(([given, value]) => {
    const meant = takesAnyKey ? undefined : soleMatch(given, Object.keys(properties));
    const key = meant === undefined || taken.has(meant) ? given : meant;
    taken.add(key);
    const inner = Object.hasOwn(properties, key) ? properties[key] : undefined;
    const isLeftBlank = value === null && !required.includes(key) && !allows(inner, "null");
    return isLeftBlank ? [] : [[key, repairValue(value, inner)]];
  });
  return Object.fromEntries(entries);
}

function repairValue(given: unknown, schema: unknown): unknown {
  if (!isFields(schema)) return given;
  const value = allows(schema, typeOf(given)) ? given : converted(given, schema);
  if (Array.isArray(value)) return value.map((item) => repairValue(item, schema.items));
  if (isFields(value)) return repairFields(value, schema);
  if (typeof value !== "string" || !Array.isArray(schema.enum)) return value;
  // Only case and padding, because a value's punctuation has meaning: "-1" is not "1".
  const matches = schema.enum.filter((choice) => String(choice).toLowerCase() === value.trim().toLowerCase());
  return matches.length === 1 ? matches[0] : value;
}

function converted(value: unknown, schema: Fields): unknown {
  if (Number.isSafeInteger(value) && allows(schema, "string")) return String(value);
  if (typeof value !== "string") return value;
  const parsed = lenientJson(value);
  // A long id would come back as another number.
  const isExact = typeof parsed !== "number" || Math.abs(parsed) <= Number.MAX_SAFE_INTEGER;
  return parsed !== undefined && isExact && allows(schema, typeOf(parsed)) ? parsed : value;
}

/** A schema that names no type allows all. */
function allows(schema: unknown, type: string): boolean {
  if (!isFields(schema) || (type === "null" && schema.nullable)) return true;
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.type === undefined) return !Array.isArray(choices) || choices.some((one) => allows(one, type));
  const types = [schema.type].flat();
  return types.includes(type) || (type === "integer" && types.includes("number"));
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}
