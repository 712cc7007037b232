const BRAND = Symbol.for("openclaw.error");

/** A failure whose message is fit to show to a person and says what to do next. Branch on `code`. */
export class OpenClawError extends Error {
  override readonly name: string = "OpenClawError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Unlike `instanceof`, also recognises errors from another copy of this package. */
  static is(error: unknown): error is OpenClawError {
    return typeof error === "object" && error !== null && BRAND in error;
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Storage cannot be used for the moment. A turn that meets this is left open, and goes on later. */
export class StorageAway extends OpenClawError {
  override readonly name: string = "StorageAway";
  readonly passing = true;

  constructor(message: string, options?: ErrorOptions) {
    super("storage_failed", message, options);
  }

  static override is(error: unknown): error is StorageAway {
    return OpenClawError.is(error) && "passing" in error;
  }
}
