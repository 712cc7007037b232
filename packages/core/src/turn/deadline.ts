import { OpenClawError } from "../errors.js";
import { isUnattended } from "../origin.js";
import type { Approver } from "../tools/policy.js";
import { openTurn, type TurnContext } from "./context.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Deadline {
  /** The turn's approver. Where nobody is watching, the time that it waits for an answer does not count. */
  approver: Approver | undefined;
  clear(): void;
}

export function startDeadline(context: TurnContext, controller: AbortController): Deadline {
  const { approver, definition, scope } = context;
  const limit = openTurn(context).options.timeoutMs ?? definition.timeoutMs;
  if (!limit || limit > LONGEST_TIMER_MS) return { approver, clear() {} };
  const message = `The turn timed out after ${limit / 1000} s. Ask the agent to go on, or allow it more time.`;
  const expire = (): void => controller.abort(new OpenClawError("timeout", message));
  let timer = setTimeout(expire, limit);
  let endsAt = performance.now() + limit;
  let isOver = false;

  const pausing: Approver = async (...question) => {
    const left = endsAt - performance.now();
    clearTimeout(timer);
    try {
      return await approver?.(...question);
    } finally {
      endsAt = performance.now() + left;
      clearTimeout(timer);
      if (!isOver) timer = setTimeout(expire, Math.max(0, left));
    }
  };
  return {
    approver: approver && isUnattended(scope.origin) ? pausing : approver,
    clear() {
      isOver = true;
      clearTimeout(timer);
    },
  };
}
