const SECRET_NAME = /(key|token|secret|password|authorization|cookie)$/i;

/** Anything shorter would be found in ordinary words too. */
const SHORTEST_SECRET = 6;

export const REDACTED = "__OPENCLAW_REDACTED__";

/** A copy of part of the config in which no secret can be read. References to variables are no secret. */
export function redacted(value: unknown, name = ""): unknown {
  if (typeof value === "string")
    return SECRET_NAME.test(name) && !/^\$\{\w+\}$/.test(value) ? REDACTED : value;
  if (Array.isArray(value)) return value.map((item) => redacted(item, name));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, redacted(inner, name === "env" ? "secret" : key)]),
  );
}

/** The secrets in part of the config, or in an environment. */
export function secretsIn(value: unknown, name = ""): string[] {
  if (typeof value === "string")
    return SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET ? [value] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => secretsIn(inner, key));
}
