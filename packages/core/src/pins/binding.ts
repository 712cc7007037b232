import { recordOf } from "@openclaw/internal";
import * as z from "zod";
import type { CheckedCall } from "../tools/policy.js";

export const bindingSchema = z.object({
  /** A tool's name, or the words of a command, such as `git push`. */
  on: z.string().trim().min(1),
  action: z.enum(["ask", "deny"]),
});

export type Binding = z.infer<typeof bindingSchema>;

const WORDINGS = [
  /\b(?:ask|confirm|check with)\b[^`]*\bbefore\b[^`]*`([^`]+)`/i,
  /\b(?:never|do not|don['’]t)\b[^`]*`([^`]+)`/i,
  /^ask (?:me )?before (?:running |you run )?([\w -]+?)\.?$/i,
  /`([^`]+)`[^`]*(?:전에.*(?:물어|확인|승인)|지\s?[마말]|금지)/,
  /^([a-z][\w -]*?)\s*(?:하기 |실행 )?전에.*(?:물어|확인|승인)/i,
];

/** Reads a binding out of a rule's wording. It only ever asks, since a guess should not forbid anything. */
export function bindingIn(text: string): Binding | undefined {
  const on = WORDINGS.map((wording) => wording.exec(text.normalize())?.[1]?.trim()).find(Boolean);
  return on ? { on, action: "ask" } : undefined;
}

/** Other words may come between, so `git push` also catches `/usr/bin/git -C app push`. */
export function binds({ on }: Binding, call: CheckedCall): boolean {
  if (call.name === on) return true;
  if (call.effects === "none" || call.name === "pin") return false;
  const { command, data, text } = recordOf(call.args);
  const typed = [command, ...(call.name === "process" ? [data, text] : [])].filter(
    (value) => typeof value === "string",
  );
  const wanted = wordsOf(on);
  let found = 0;
  for (const word of wordsOf(typed.join(" "))) if (word === wanted[found]) found++;
  return found === wanted.length && found > 0;
}

function wordsOf(command: string): string[] {
  return command
    .normalize()
    .toLowerCase()
    .replace(/['"\\]/g, "")
    .split(/[\s/;&|()<>`$=]+/)
    .filter(Boolean);
}
