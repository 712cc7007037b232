const MIB = 1024 * 1024;

/** Stated in docs/limits.md. */
export const LIMITS = {
  bodyBytes: 20 * MIB,
  frameBytes: 25 * MIB,
  /** What a client may send before it has proved who it is. */
  handshakeBytes: 64 * 1024,
  handshakeMs: 15_000,
  /** While a client has this much to read, its requests wait. */
  unreadBytes: MIB,
  /** Requests on one WebSocket that are worked on together, not counting those that wait for something. */
  requestsAtOnce: 32,
  /** A client that falls this far behind its events is dropped. */
  bufferedBytes: 16 * MIB,
  connections: 4096,
  /** Unanswered requests on one WebSocket. */
  requestsInFlight: 2048,
  /** Wrong secrets from one address within `lockoutMs`. */
  failedAttempts: 10,
  lockoutMs: 60_000,
  tickMs: 30_000,
  /** How long running turns get to end after SIGTERM. */
  drainMs: 25_000,
} as const;
