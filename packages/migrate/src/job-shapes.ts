/** OpenClaw has stored jobs in many shapes over time. These functions bring each part to today's. */

type Fields = Record<string, unknown>;

const PAYLOAD_KINDS = ["agentTurn", "systemEvent"];

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number"
    ? String(value).trim() || undefined
    : undefined;
}

export function wordOf(value: unknown): string | undefined {
  return textOf(value)?.toLowerCase();
}

function wholeOf(value: unknown): number | undefined {
  const number = Number(textOf(value));
  return Number.isFinite(number) ? Math.max(0, Math.floor(number)) : undefined;
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

/** Milliseconds, as a number or in digits, or else ISO 8601, which was in UTC unless it had an offset. */
function timeOf(value: unknown): string | undefined {
  const text = textOf(value);
  return text && /^\d+(\.\d+)?$/.test(text) ? (new Date(Number(text)).toJSON() ?? undefined) : text;
}

export function scheduleOf(job: Fields): Fields {
  const given = typeof job.schedule === "string" ? { expr: job.schedule } : fieldsOf(job.schedule);
  const at = timeOf(given.atMs) ?? timeOf(given.at);
  const expr = textOf(given.expr) ?? textOf(given.cron);
  const everyMs = wholeOf(given.everyMs);
  const kind = wordOf(given.kind) ?? (at ? "at" : everyMs ? "every" : "cron");
  if (kind === "at") return { kind, at };
  if (kind === "cron") return { kind, expr, tz: textOf(given.tz) };
  const anchorMs = wholeOf(given.anchorMs) ?? wholeOf(job.createdAtMs) ?? wholeOf(job.updatedAtMs);
  return { kind, everyMs, anchorMs };
}

/** The oldest jobs have no payload, and its fields stand beside their name. */
export function payloadOf(job: Fields): Fields {
  const given = fieldsOf(job.payload ?? { message: job.message, text: textOf(job.text) ?? job.command });
  const [message, text] = [textOf(given.message), textOf(given.text)];
  const named = PAYLOAD_KINDS.find((kind) => kind.toLowerCase() === wordOf(given.kind)) ?? textOf(given.kind);
  const kind = named ?? (message ? "agentTurn" : "systemEvent");
  if (kind !== "agentTurn") return { kind, text: text ?? message };
  return {
    kind,
    message,
    model: textOf(given.model) ?? textOf(job.model),
    thinking: wordOf(given.thinking) ?? wordOf(job.thinking),
    timeoutSeconds: wholeOf(given.timeoutSeconds) ?? wholeOf(job.timeoutSeconds),
  };
}

/** Before there was `delivery`, the payload or the job itself said where the reply went. That wins if both do. */
export function deliveryOf(job: Fields): Record<"mode", string> & Record<string, string | undefined> {
  const [given, payload] = [fieldsOf(job.delivery), fieldsOf(job.payload)];
  const older = (name: string): string | undefined => textOf(payload[name]) ?? textOf(job[name]);
  const channel = older("channel") ?? older("provider");
  const deliver = payload.deliver ?? job.deliver;
  const isAnnounced = deliver === true || channel || older("to") || older("threadId");
  const mode = deliver === false ? "none" : isAnnounced ? "announce" : (wordOf(given.mode) ?? "announce");
  return {
    mode: mode === "deliver" ? "announce" : mode,
    channel: wordOf(channel ?? given.channel),
    to: older("to") ?? textOf(given.to),
    accountId: textOf(given.accountId),
    threadId: older("threadId") ?? textOf(given.threadId),
  };
}

/** Undefined leaves it to the kind of payload. */
export function sessionTargetOf(job: Fields): string | undefined {
  const [word, key] = [wordOf(job.sessionTarget), textOf(job.sessionKey)];
  if (word === "current") return key ? `session:${key}` : "isolated";
  if (word === "main" || word === "isolated") return word;
  const named = /^session:\s*(.+)$/is.exec(textOf(job.sessionTarget) ?? "")?.[1];
  return named && `session:${named}`;
}
