import * as z from "zod";
import { OpenClawError } from "../errors.js";
import type { SessionRef, SessionStore } from "../storage/session-store.js";

/** We write version 3 of the transcript format. Version 4 adds only entry types that we read. */
const WRITTEN_VERSION = 3;
const NEWEST_READABLE_VERSION = 4;
/** The version of our own additions to it. */
const FORMAT = 1;

const headerSchema = z.object({
  type: z.literal("session"),
  version: z.number().default(1),
  timestamp: z.string().optional(),
  openclaw: z.object({ format: z.number(), key: z.string().optional() }).optional(),
});

export interface Header {
  /** The key that the session was started under. It may point elsewhere by now. */
  key: string | undefined;
  time: number | undefined;
}

export function encodeHeader(
  sessionId: string,
  about: { time: number; key: string; cwd: string; parentSession?: string },
): string {
  return JSON.stringify({
    type: "session",
    version: WRITTEN_VERSION,
    id: sessionId,
    timestamp: new Date(about.time).toISOString(),
    cwd: about.cwd,
    parentSession: about.parentSession,
    openclaw: { format: FORMAT, key: about.key },
  });
}

/** Undefined for a line that is no header. Throws for a format that we could only guess at. */
export function decodeHeader(text: string, sessionId: string): Header | undefined {
  const header = headerSchema.safeParse(parseJson(text)).data;
  if (!header) return undefined;
  const { version, openclaw, timestamp = "" } = header;
  if (version > NEWEST_READABLE_VERSION || (openclaw?.format ?? FORMAT) > FORMAT) {
    throw new OpenClawError(
      "session_too_new",
      `Session ${sessionId} was written in a newer format (version ${version}, additions ${openclaw?.format ?? "none"}). ` +
        "Upgrade OpenClaw to open it, or send /new to start another.",
    );
  }
  return { key: openclaw?.key, time: Date.parse(timestamp) || undefined };
}

export async function readHeader(store: SessionStore, session: SessionRef): Promise<Header | undefined> {
  for await (const { text } of store.read(session)) {
    if (text.trim()) return decodeHeader(text, session.sessionId);
  }
  return undefined;
}

/** Undefined for anything that is not JSON. `trim` also takes off the BOM and CR that editors leave. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
