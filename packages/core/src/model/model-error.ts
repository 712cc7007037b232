import { OpenClawError } from "../errors.js";

/** What the runtime does about each kind of failure. */
const RESPONSES = {
  rate_limit: "retry",
  overloaded: "retry",
  timeout: "retry",
  network: "retry",
  auth: "fail over",
  billing: "fail over",
  not_found: "fail over",
  overflow: "compact",
  refused: "give up",
  invalid_request: "give up",
} as const;

export type ModelFailure = keyof typeof RESPONSES;

/** A failed model request. Its `code` is `model_` followed by its `kind`. */
export class ModelError extends OpenClawError {
  override readonly name: string = "ModelError";
  readonly kind: ModelFailure;
  /** How long the server asked us to wait. */
  readonly retryAfterMs: number | undefined;
  /** The server is still loading the model, which is worth a longer wait than other failures. */
  readonly loading?: boolean | undefined;

  constructor(
    kind: ModelFailure,
    message: string,
    options: ErrorOptions & { retryAfterMs?: number; loading?: boolean } = {},
  ) {
    super(`model_${kind}`, message, options);
    this.kind = kind;
    this.retryAfterMs = options.retryAfterMs;
    this.loading = options.loading;
  }

  static override is(error: unknown): error is ModelError {
    return OpenClawError.is(error) && error.name === "ModelError";
  }
}

export function responseTo(error: unknown): (typeof RESPONSES)[ModelFailure] {
  return ModelError.is(error) ? RESPONSES[error.kind] : "give up";
}
