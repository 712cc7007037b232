import type { KeyPath } from "@openclaw/fs-storage";

const SECRET_NAME = /(key|token|secret|password|authorization|cookie)$/i;
const NO_SECRET_NAME = /(session|main|skill)key$/i;
/** A URL with a password, or a query or a flag with a key. */
const CARRIES_SECRET = /:\/\/[^/\s:]*:[^/\s]+@|(key|token|secret|password)=./i;
const PASSWORD_IN_URL = /^postgres(?:ql)?:\/\/(?:[^:@]*:(.+)@|.*[?&]password=([^&]+))/;

/** Anything shorter would be found in ordinary words too. */
const SHORTEST_SECRET = 6;

export const REDACTED = "__OPENCLAW_REDACTED__";

/** A copy of part of the config in which no secret can be read. References to variables are no secret. */
export function redacted(value: unknown, name = ""): unknown {
  if (typeof value === "string") {
    const secret = secretOf(value, name);
    return secret === undefined || /^\$\{\w+\}$/.test(secret) ? value : REDACTED;
  }
  if (Array.isArray(value)) return value.map((item) => redacted(item, name));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, redacted(inner, name === "env" ? "secret" : key)]),
  );
}

/** The secrets in part of the config, or in an environment. */
export function secretsIn(value: unknown, name = ""): string[] {
  if (typeof value === "string")
    return [secretOf(value, name) ?? ""].filter(({ length }) => length >= SHORTEST_SECRET);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => secretsIn(inner, key));
}

/** Where a config has a secret written out, as opposed to a reference to one. */
export function secretPaths(value: unknown, path: KeyPath = [], name = ""): KeyPath[] {
  if (typeof value === "string") {
    const isSecret = (SECRET_NAME.test(name) && !NO_SECRET_NAME.test(name)) || CARRIES_SECRET.test(value);
    return isSecret && value !== "" && !/\$\{\w+\}/.test(value) ? [path] : [];
  }
  // In a command's arguments, the flag before a value is its name.
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      secretPaths(item, [...path, index], String(value[index - 1] ?? name)),
    );
  if (typeof value !== "object" || value === null) return [];
  const isOpaque = ["env", "vars", "headers"].includes(name);
  return Object.entries(value).flatMap(([key, inner]) =>
    secretPaths(inner, [...path, key], isOpaque && typeof inner === "string" ? "secret" : key),
  );
}

function secretOf(value: string, name: string): string | undefined {
  if (SECRET_NAME.test(name)) return value;
  const [, beforeHost, inQuery] = (name && PASSWORD_IN_URL.exec(value)) || [];
  return beforeHost ?? inQuery;
}
