import type { ModelFailure } from "@openclaw/core";
import { parseJson } from "./json.js";
import type { Rejection } from "./post.js";

const OVERFLOW =
  /context.(length|window|size|limit)|prompt (is )?too long|input is too long|request_too_large|maximum (prompt|model) length|exceeds the maximum number of tokens|reduce the length|exceeded model token limit/i;
const BILLING =
  /insufficient.(quota|balance|credits|funds)|credit balance|billing_(error|hard_limit|not_active)/i;
const AUTH =
  /authentication_error|permission_error|(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)/i;
const NO_MODEL =
  /model_not_found|not_found_error|model.{0,80}(not found|not exist)|(invalid|unknown|not a valid) model/i;
const REFUSED = /content.(filter|policy|management)|moderation|flagged/i;

/** The status decides where it is unambiguous; servers use 400, 429 and 500 for nearly anything. */
export function classify(rejection: Rejection): ModelFailure {
  const text = rejection.message;
  const status = rejection.status ?? statusInside(text);
  if (status === 401) return "auth";
  if (status === 402 || BILLING.test(text)) return "billing";
  // Before overflow: limits on tokens per minute also ask for a shorter prompt.
  if (status === 429 || /rate.limit/i.test(text)) return "rate_limit";
  if (status === 413 || OVERFLOW.test(text)) return "overflow";
  if (status === 408 || status === 504) return "timeout";
  if (status !== undefined && status >= 500) return "overloaded";
  if (REFUSED.test(text)) return "refused";
  if (status === 403 || AUTH.test(text)) return "auth";
  if (NO_MODEL.test(text)) return "not_found";
  if (status === undefined) return /invalid_request/.test(text) ? "invalid_request" : "overloaded";
  if (status < 400 || status === 404 || status === 405) return "not_found";
  return status === 409 ? "overloaded" : "invalid_request";
}

/** Gateways that have already answered 200 put the real status in the error's `code`. */
function statusInside(text: string): number | undefined {
  const code = /"code":\s*"?([45]\d\d)\b/.exec(text)?.[1];
  return code ? Number(code) : undefined;
}

export function retryAfterMs({ headers, message }: Rejection): number | undefined {
  const header = headers["retry-after"] ?? "";
  const waits = [
    Number.parseFloat(String(headers["retry-after-ms"])),
    /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now(),
    // Gemini says it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(message)?.[1]) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.ceil(wait));
}

/** The words meant for people, out of the many envelopes that servers put them in. */
export function complaintOf({ message }: Rejection): string {
  if (/^\s*</.test(message)) return "a web page";
  let inner: unknown = parseJson(message) ?? message;
  while (typeof inner === "object" && inner !== null) {
    const envelope = inner as Record<string, unknown>;
    inner = envelope.error ?? envelope.message ?? envelope.detail ?? envelope[0];
  }
  return typeof inner === "string" ? inner : message;
}
