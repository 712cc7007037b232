import type { KeyPath } from "@openclaw/fs-storage";
import { isRecord } from "@openclaw/internal";

const SECRET_WORD =
  "(key|token|secret|pass(wd|word|phrase)|credentials?|auth|authorization|bearer|cookie|dsn|sig|signature)s?";
const SECRET_NAME = new RegExp(`${SECRET_WORD}$|^-*(pat|pass|pwd)$`, "i");
const NO_SECRET_NAME = /(session|main)key$|[a-z]Tokens$|_tokens$|^auth$/i;
/** Whatever is in one of these may be a secret, whatever its name. */
const OPAQUE = ["env", "vars", "headers"];

/** The ways in which a longer text carries a secret. Each has it as the group `secret`. */
const CARRIERS = [
  // In a URL: before the host, or as a long random part of its path.
  /:\/\/(?:[^/\s:@]*:|(?=[^/\s:@]{16}))(?<secret>[^/\s]+)@/g,
  /(?<=[^/]\/)(?=[\w-]{0,200}\d)(?=[\w-]{0,200}[A-Za-z])(?<secret>\w[\w-]{23,})(?=[/?]|$)/g,
  // A query, an assignment, a header or JSON, and then a flag in a command line.
  new RegExp(`${SECRET_WORD}["']?(=|:\\s*)["']?((Bearer|Basic) )?(?<secret>[^\\s&"']+)`, "gi"),
  new RegExp(`${SECRET_WORD}(?<=(^|\\s)--?[\\w-]{1,40}) +(?<secret>\\S+)`, "gi"),
  /\b(?<secret>(sk-|gh[pousr]_|github_pat_|xox[a-z]-|xapp-|glpat-|AIza|AKIA)[\w-]{12,})/g,
];

/** Anything shorter would be found in ordinary words too. */
const SHORTEST_SECRET = 6;

export const REDACTED = "__OPENCLAW_REDACTED__";

interface Found {
  path: KeyPath;
  secrets: string[];
}

/** Where a config has a secret written out, as opposed to a reference to one. All in `marked` is known to be secret. */
export function secretPaths(
  value: unknown,
  at: KeyPath,
  marked: readonly { path: KeyPath; value: unknown }[],
): KeyPath[] {
  const found = [
    ...marked.flatMap((one) => secretsAt(one.value, one.path, isRecord(one.value) ? "env" : "secret")),
    ...secretsAt(value, at, String(at.at(-1) ?? "")),
  ];
  return [...new Map(found.map(({ path }) => [JSON.stringify(path), path])).values()];
}

export function redacted(value: unknown, at: KeyPath, secrets: readonly KeyPath[]): unknown {
  const hidden = new Set(secrets.map((path) => JSON.stringify(path)));
  function copy(node: unknown, path: KeyPath): unknown {
    if (hidden.has(JSON.stringify(path))) return REDACTED;
    if (Array.isArray(node)) return node.map((item, index) => copy(item, [...path, index]));
    if (typeof node !== "object" || node === null) return node;
    return Object.fromEntries(Object.entries(node).map(([key, inner]) => [key, copy(inner, [...path, key])]));
  }
  return copy(value, at);
}

/** The secrets themselves, in part of the config or in an environment. */
export function secretsIn(value: unknown): string[] {
  return secretsAt(value, [], "")
    .flatMap(({ secrets }) => secrets)
    .filter(({ length }) => length >= SHORTEST_SECRET);
}

function secretsAt(value: unknown, path: KeyPath, name: string): Found[] {
  if (typeof value === "string" || typeof value === "number") {
    const isNamed = SECRET_NAME.test(name) && !NO_SECRET_NAME.test(name);
    const secrets = (isNamed ? [String(value)] : carriedBy(String(value))).filter(isWrittenOut);
    return secrets.length > 0 ? [{ path, secrets }] : [];
  }
  // In a command's arguments, the flag before a value is its name.
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      secretsAt(item, [...path, index], /^-[\w-]+$/.test(value[index - 1]) ? value[index - 1] : name),
    );
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    secretsAt(inner, [...path, key], OPAQUE.includes(name) && typeof inner !== "object" ? "secret" : key),
  );
}

function carriedBy(text: string): string[] {
  const carriers = text.includes("://") ? CARRIERS : CARRIERS.slice(2);
  return carriers.flatMap((carrier) =>
    [...text.matchAll(carrier)].flatMap(({ groups }) => groups?.secret ?? []),
  );
}

function isWrittenOut(secret: string): boolean {
  return !/^((Bearer|Basic|Token) )?(\$\{\w+\})?$/i.test(secret);
}
