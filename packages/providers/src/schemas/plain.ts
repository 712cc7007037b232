import { recordOf } from "@openclaw/internal";
import { isSchema, listOf, mapInner, referenced, type Schema } from "./schema.js";

const KEPT = [
  "type",
  "description",
  "properties",
  "required",
  "items",
  "enum",
  "anyOf",
  "minimum",
  "maximum",
];
/** These say something that the model needs, so they move into the description. */
const TOLD = ["pattern", "format", "default", "minLength", "maxLength", "minItems", "maxItems"];
const MAX_INLINED = 200;

/** A sound schema cut down to the keywords that Gemini and llama.cpp's grammars read. Tools still check their input. */
export function plainSchema(root: Schema): Schema {
  let inlined = 0;
  function cut(given: unknown, open: unknown[]): Schema {
    const { $ref, allOf, ...own } = isSchema(given) ? given : {};
    if ($ref) {
      const isEndless = open.includes($ref) || ++inlined > MAX_INLINED;
      const target = isEndless ? { type: "object" } : referenced(root, $ref);
      return cut({ allOf, ...target, ...own }, [...open, $ref]);
    }
    const parts = listOf(allOf).map((part) => cut(part, open));
    return joined([...parts, mapInner(plainKeywords(own), (inner) => cut(inner, open))]);
  }
  return cut(root, ["#"]);
}

function plainKeywords(schema: Schema): Schema {
  const plain = Object.fromEntries(Object.entries(schema).filter(([keyword]) => KEPT.includes(keyword)));
  if ("const" in schema) plain.enum = [schema.const];
  if (schema.oneOf) plain.anyOf = schema.oneOf;
  if (Array.isArray(schema.type)) plain.type = schema.type.find((type) => type !== "null") ?? "null";
  const told = TOLD.filter((keyword) => keyword in schema).map((keyword) => {
    const value = schema[keyword];
    return `(${keyword}: ${typeof value === "string" ? value : JSON.stringify(value)})`;
  });
  if (told.length > 0) plain.description = [schema.description, ...told].filter(Boolean).join(" ");
  return plain;
}

function joined(parts: Schema[]): Schema {
  const whole: Schema = Object.assign({}, ...parts);
  if (whole.properties) whole.properties = Object.assign({}, ...parts.map(({ properties }) => properties));
  // Gemini rejects a required name that it has no property for.
  const required = parts
    .flatMap((part) => listOf(part.required))
    .filter((name) => Object.hasOwn(recordOf(whole.properties), String(name)));
  if (whole.required) whole.required = [...new Set(required)];
  return whole;
}
