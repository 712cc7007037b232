import type { SessionRef } from "@openclaw/core";
import { type Port, port } from "./port.js";

/**
 * `write` comes before a method that changes something, and `turn` before a session is written to. `start` comes
 * before an agent is set up or a server starts. Each is at least as strict as the one before.
 */
export type GuardedStep = "write" | "turn" | "start";

/** Keeps the gateway from touching state that it must not touch, by throwing. */
export type Guard = (step: GuardedStep, session?: SessionRef) => Promise<void>;

export const GUARD: Port<Guard> = port("guard");
