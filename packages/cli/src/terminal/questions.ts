import type { Decision } from "@openclaw/core";
import type { Gateway } from "../gateway.js";
import { wording } from "./language.js";
import { note, paint } from "./output.js";

/** Reads one line. Gives undefined if the signal fires or the input ends. */
export type Ask = (prompt: string, signal?: AbortSignal) => Promise<string | undefined>;

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

export const askOnce: Ask = async (prompt, signal) => {
  const { createInterface } = await import("node:readline/promises");
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  lines.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  const ended = new Promise<undefined>((resolve) => lines.once("close", () => resolve(undefined)));
  return Promise.race([lines.question(prompt, { signal }).catch(() => undefined), ended]).finally(() =>
    lines.close(),
  );
};

/** Masks what is typed, which would otherwise stay in the scrollback. */
export async function askSecret(message: string): Promise<string | undefined> {
  const { isCancel, password } = await import("@clack/prompts");
  const answer = await password({ message, output: process.stderr });
  if (isCancel(answer)) throw new Error("Cancelled. Nothing was saved.");
  return answer;
}

/** For a step that cannot be taken back. Without a terminal it takes the flag instead. */
export async function confirm(question: string, flag: string): Promise<void> {
  if (!isInteractive()) throw new Error(`${question} Add ${flag} to go ahead.`);
  if (decisionOf(await askOnce(`${question} [y/N] `)) !== "allow-once")
    throw new Error("Cancelled. Nothing was changed.");
}

/** Puts a session's approval questions to the person at the terminal. */
export async function attend(gateway: Gateway, sessionKey: string, ask: Ask): Promise<void> {
  gateway.on("exec.approval.requested", async ({ id, request }) => {
    const settled = new AbortController();
    const stop = gateway.on("exec.approval.resolved", (outcome) => outcome.id === id && settled.abort());
    const canRemember = request.allowedDecisions.includes("allow-always");
    note(paint("yellow", `? ${wording().question(request.question)}`));
    const decision = decisionOf(
      await ask(
        `  ${wording().notice(canRemember ? "[y]es once, [a]lways, [N]o:" : "[y]es, [N]o:")} `,
        settled.signal,
      ),
    );
    stop();
    if (settled.signal.aborted) return;
    const offered = decision === "allow-always" && !canRemember ? "allow-once" : decision;
    // Another front end may have answered in the meantime.
    await gateway.request("exec.approval.resolve", { id, decision: offered }).catch(() => {});
  });
  await gateway.request("exec.approval.attend", { sessionKey });
}

/** With a Korean keyboard left on, the keys y and a give ㅛ and ㅁ. */
function decisionOf(answer = ""): Decision {
  if (/^(y|yes|ㅛ|네|예|응)$/i.test(answer.trim())) return "allow-once";
  return /^(a|always|ㅁ|항상)$/i.test(answer.trim()) ? "allow-always" : "deny";
}
