import { OpenClawError } from "@openclaw/core";
import { durationMs } from "@openclaw/internal";
import type { HeartbeatConfig } from "./config.js";

const MAX_DURATION_CHARS = 16;
const QUIET_REMAINDER_CHARS = 300;
const DEFAULT_PROMPT =
  "Go through this checklist. If nothing needs the user's attention, reply exactly HEARTBEAT_OK.";
const FRONT_MATTER =
  /^---\r?\n(?:title|summary|read_when):.*\r?\n(?:(?:title:|summary:|read_when:|[ \t]).*\r?\n)*---/;
const FILLER = /^(#+(\s.*)?|(`{3,}|~{3,})[\w-]*|[-*+]*\s*(\[[ xX]?\])?)$/;
const STOCK_SENTENCE = /^Keep this file empty (unless you want|\(or with only comments\))/;
const ONLY_LINK = /^([-*+]\s+)?\[[^\]]*\]\([^)]*\)$/;

/** Reads `30m`, `1h30m` or `2d`. A bare number is minutes. */
export function parseDuration(text: string): number {
  const spelt = /^[\d.]+$/.test(text.trim()) ? `${text.trim()}m` : text.trim().toLowerCase();
  const ms = spelt.length > MAX_DURATION_CHARS ? undefined : durationMs(spelt);
  if (ms === undefined)
    throw new OpenClawError("invalid_duration", `"${text}" is not a duration. Write it like 30m, 1h or 2d.`);
  return ms;
}

/** What to ask at a beat. Undefined when there is nothing to check, so that the beat costs nothing. */
export function heartbeatMessage(
  { prompt }: HeartbeatConfig,
  checklist: string | undefined,
): string | undefined {
  if (checklist === undefined) return prompt;
  return hasTasks(checklist) ? `${prompt ?? DEFAULT_PROMPT}\n\n${checklist.trim()}` : undefined;
}

/** OpenClaw's stock files were pages of its manual: front matter, a fenced comment, and links under "Related". */
function hasTasks(checklist: string): boolean {
  const body = checklist
    .trim()
    .replace(FRONT_MATTER, "")
    .replace(/<!--[\s\S]*?(-->|$)/g, (comment, end) => (end ? "" : comment));
  let isRelated = false;
  return body.split("\n").some((written) => {
    const line = written.trim();
    if (line.startsWith("#")) isRelated = /^#+\s+related$/i.test(line);
    return !FILLER.test(line) && !STOCK_SENTENCE.test(line) && !(isRelated && ONLY_LINK.test(line));
  });
}

/** What of a beat's reply is worth sending. Empty for "nothing to report". */
export function heartbeatReport(reply: string): string {
  const rest = reply
    .trim()
    .replace(/^[*_`]{0,3}HEARTBEAT_OK[*_`.]{0,4}|[*_`]{0,3}HEARTBEAT_OK[*_`.]{0,4}$/g, "");
  return rest !== reply.trim() && rest.trim().length <= QUIET_REMAINDER_CHARS ? "" : rest.trim();
}

export function isActiveHour(
  { activeHours }: HeartbeatConfig,
  now: number,
  agentZone: string | undefined,
): boolean {
  if (!activeHours) return true;
  const { timezone = "user" } = activeHours;
  const timeZone = timezone === "user" ? agentZone : timezone === "local" ? undefined : timezone;
  const clock = new Intl.DateTimeFormat("en-GB", {
    timeZone,
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  }).format(now);
  const { start, length } = windowOf(activeHours);
  return (minutesOf(clock) - start + 1440) % 1440 < length;
}

/** The share of the day in which it beats. */
export function activeShare({ activeHours }: HeartbeatConfig): number {
  return activeHours ? windowOf(activeHours).length / 1440 : 1;
}

/** It may run past midnight. */
function windowOf({ start, end }: { start: string; end: string }): { start: number; length: number } {
  const span = minutesOf(end) - minutesOf(start);
  return { start: minutesOf(start), length: span < 0 ? span + 1440 : span };
}

function minutesOf(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(":").map(Number);
  return hours * 60 + minutes;
}
