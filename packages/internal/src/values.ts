export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The fields of a value, each still to be checked. What is not a record has none. */
export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** What lies at a path of keys and indexes. Inherited properties do not count. */
export function valueAt(tree: unknown, path: readonly (string | number)[]): unknown {
  return path.reduce<unknown>(
    (node, key) =>
      typeof node === "object" && node !== null && Object.hasOwn(node, key)
        ? Reflect.get(node, key)
        : undefined,
    tree,
  );
}

/** The `code` of anything that was thrown, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === "string" ? error.code : undefined;
}

export function stackOf(error: unknown): string | undefined {
  return error instanceof Error ? error.stack : undefined;
}

/** A `${NAME}` that was never filled in. It is public knowledge, and must not pass for a secret or a place. */
export function unsetVariableIn(text: string | undefined): string | undefined {
  return /\$\{(\w+)\}/.exec(text ?? "")?.[1];
}
