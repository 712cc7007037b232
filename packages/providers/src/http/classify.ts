import type { ModelFailure } from "@openclaw/core";
import { parseJson } from "./json.js";
import { saysTooLong } from "./overflow.js";
import type { Rejection } from "./post.js";

const BILLING =
  /insufficient.(quota|balance|credits|funds)|credit balance|billing_(error|hard_limit|not_active)|arrearage|[余餘][额額]不足|欠[费費]|잔액.{0,4}부족|残高.{0,2}不足/i;
/** A cap on the account. Under 429 the same words mean a limit that passes by itself. */
const SPENDING_LIMIT =
  /(usage|spend(ing)?|billing|credit|monthly|key).(hard.)?(limit|cap)|(budget|quota).{0,20}(exceeded|exhausted|reached)|exceeded.{0,20}(budget|quota)|[额額]度|配[额額]|(사용|지출|결제).{0,3}한도|利用上限/i;
const SCHEMA =
  /json.?schema|input_schema|invalid.{0,20}schema|schema.{0,30}(invalid|not valid|not supported|unsupported)|unsupported.{0,20}schema|invalid_function_parameters|function_?declarations|function\W{1,4}parameters|tools\W{1,3}\d+\W{1,3}parameters|grammar|unknown name .{0,60}tools\[|pattern must start|array schema|parser generation failed: \[json/i;
const AUTH =
  /authentication_error|permission_error|(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)/i;
const NO_MODEL =
  /model_not_found|not_found_error|model.{0,80}(not found|not exist)|(invalid|unknown|not a valid) model/i;
const REFUSED = /content.(filter|policy|management)|moderation|flagged/i;

/** The status decides where it is unambiguous; servers use 400, 429 and 500 for nearly anything. */
export function classify(rejection: Rejection): ModelFailure {
  const text = unescaped(rejection.message);
  const status = rejection.status ?? statusInside(text);
  if (status === 401) return "auth";
  if (status === 402 || BILLING.test(text)) return "billing";
  // Before overflow: limits on tokens per minute also ask for a shorter prompt.
  if (status === 429 || /rate.limit/i.test(text)) return "rate_limit";
  // Before the others: such a complaint quotes the schema, which may hold any words.
  if (isAboutSchemas(rejection)) return (status ?? 0) >= 500 ? "overloaded" : "invalid_request";
  if (SPENDING_LIMIT.test(text) && !/context|too long/i.test(text)) return "billing";
  if (status === 413 || saysTooLong(text)) return "overflow";
  if (status === 408 || status === 504) return "timeout";
  if (status !== undefined && status >= 500) return "overloaded";
  if (REFUSED.test(text)) return "refused";
  if (status === 403 || AUTH.test(text)) return "auth";
  if (NO_MODEL.test(text)) return "not_found";
  if (status === undefined) return /invalid_request/.test(text) ? "invalid_request" : "overloaded";
  if (status < 400 || status === 404 || status === 405) return "not_found";
  return status === 409 ? "overloaded" : "invalid_request";
}

export function isAboutSchemas({ message }: Rejection): boolean {
  return SCHEMA.test(message);
}

/** The server is up and has yet to read its model into memory. */
export function isLoading({ status, message }: Rejection): boolean {
  return status === 503 && /loading (the )?model|model.{0,80}\bloading/i.test(message);
}

/** Many JSON writers spell every character beyond ASCII as an escape. */
function unescaped(text: string): string {
  return text.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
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
