type Schema = Record<string, unknown>;

const BEYOND_OPENAPI = new Set([
  "$schema",
  "additionalProperties",
  "patternProperties",
  "propertyNames",
  "exclusiveMinimum",
  "exclusiveMaximum",
]);

/** A JSON Schema cut down to the OpenAPI subset that Gemini reads. Tools still check their own input. */
export function plainSchema(schema: Schema): Schema {
  const plain: Schema = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (keyword === "const") plain.enum = [value];
    else if (keyword === "properties") {
      const properties = Object.entries(value as Schema);
      plain.properties = Object.fromEntries(properties.map(([name, inner]) => [name, nested(inner)]));
    } else if (["items", "anyOf", "oneOf", "allOf"].includes(keyword)) plain[keyword] = nested(value);
    else if (!BEYOND_OPENAPI.has(keyword)) plain[keyword] = value;
  }
  return plain;
}

function nested(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(nested);
  return typeof value === "object" && value !== null ? plainSchema(value as Schema) : value;
}
