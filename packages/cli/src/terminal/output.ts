import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

const STYLED = "\uE000";

/** Colours text, where colours are wanted. It takes effect when the text is printed. */
export function paint(style: Style, text: string): string {
  if (process.env.NO_COLOR || !process.stdout.isTTY) return text;
  return styleText(style, text).replaceAll("\u001b", STYLED);
}

/** Models, files and tools write what we print, and must not be able to drive the terminal with it. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/\uE000(?=\[(?!8m)\d{1,2}m)/g, "\u001b");
}

export function write(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(stream.isTTY ? printable(text) : text.replaceAll(`${STYLED}[`, "\u001b["));
}

export function print(text: string): void {
  write(`${text}\n`);
}

/** For everything that is not the answer, so that scripts can read stdout. */
export function note(text: string): void {
  write(`${text}\n`, process.stderr);
}

export function warn(text: string): void {
  note(paint("yellow", `! ${text}`));
}

export function reportFailure(error: unknown, { json, printed }: { json: boolean; printed: boolean }): void {
  const message = error instanceof Error ? error.message : String(error);
  const code = Object(error).details?.reason;
  if (!printed) note(`${paint("red", "Error:")} ${message}`);
  if (json)
    process.stdout.write(`${JSON.stringify({ ok: false, error: { type: "cli_error", code, message } })}\n`);
  process.exitCode ||= 1;
}
