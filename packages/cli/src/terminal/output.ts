import { styleText } from "node:util";
import { valueAt } from "@openclaw/internal";
import { wordingFor } from "@openclaw/internal/messages";
import { wording } from "./language.js";

type Style = Parameters<typeof styleText>[0];

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

/** Stands for the escape character until a text is printed. Whoever wrote the text cannot guess it. */
const STYLED = `\uE000${Math.random().toString(36).slice(2)}`;

/** These reorder what follows them, so that a diff or a name would read as something else. */
const REORDERING = /[\u202A-\u202E\u2066-\u2069\u2028\u2029]/g;

export function wantsColour(): boolean {
  return !process.env.NO_COLOR && Boolean(process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** Colours text, where colours are wanted. It takes effect when the text is printed. */
export function paint(style: Style, text: string): string {
  if (!wantsColour()) return text;
  return styleText(style, text).replaceAll("\u001b", STYLED);
}

/** Models, files and tools write what we print, and must not drive a terminal with it, also through a pipe. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(REORDERING, (mark) => `<U+${mark.charCodeAt(0).toString(16).toUpperCase()}>`);
}

/** A text as it goes out: printable, with its colours. */
export function rendered(text: string): string {
  return printable(text).replaceAll(STYLED, "\u001b");
}

export function write(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(rendered(text));
}

export function print(text: string): void {
  write(`${text}\n`);
}

/** For everything that is not the answer, so that scripts can read stdout. */
export function note(text: string): void {
  write(`${text}\n`, process.stderr);
}

export function warn(text: string): void {
  note(paint("yellow", `! ${wording().notice(text)}`));
}

export function reasonOf(error: unknown): string | undefined {
  const reason = valueAt(error, ["details", "reason"]);
  return typeof reason === "string" ? reason : undefined;
}

export function reportFailure(error: unknown, { json, printed }: { json: boolean; printed: boolean }): void {
  const message = error instanceof Error ? error.message : String(error);
  const code = reasonOf(error);
  const words = json ? wordingFor(false) : wording();
  if (!printed) note(`${paint("red", words.notice("Error:"))} ${words.error(code, message)}`);
  if (json)
    process.stdout.write(`${JSON.stringify({ ok: false, error: { type: "cli_error", code, message } })}\n`);
  process.exitCode ||= 1;
}
