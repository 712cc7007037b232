export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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
