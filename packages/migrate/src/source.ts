/** Something that was not carried over. */
export interface Skipped {
  path: string;
  reason: string;
}

/** One transcript, wherever OpenClaw kept it. */
export interface SourceSession {
  agentId: string;
  sessionId: string;
  /** The file that holds it. */
  path: string;
  /** The keys that point at it now. */
  keys: string[];
  updatedAt: number;
  /** Changes whenever its content does. */
  revision: string;
  /** The model that this session alone was set to. */
  modelOverride: string | undefined;
  /** Its JSON texts in order, with an error in place of each that cannot be read. Can be gone through again. */
  rows(): Iterable<string | Error> | AsyncIterable<string | Error>;
}

/** The fields of a stored JSON object. Anything else has none. */
export function fieldsOf(json: unknown): Record<string, unknown> {
  try {
    return { ...JSON.parse(String(json).trim()) };
  } catch {
    return {};
  }
}

export function overrideOf({ providerOverride, modelOverride }: Record<string, unknown>): string | undefined {
  return modelOverride ? [providerOverride, modelOverride].filter(Boolean).join("/") : undefined;
}
