import { OpenClawError } from "../errors.js";
import type { OpenTurn } from "../log/carry.js";
import { runCall } from "./calls.js";
import { openTurn, type TurnContext } from "./context.js";
import { admission, steeringInputs } from "./queue.js";
import { requestReply } from "./step.js";

const DEFAULT_MAX_STEPS = 50;
const MAX_IDENTICAL_FAILURES = 3;

/**
 * Drives the open turn until the model has nothing more to do. What happens next is read from the log each
 * time round, so a turn that resumes after a crash takes the same path as one that was never interrupted.
 */
export async function runSteps(context: TurnContext): Promise<void> {
  const { log, signal, definition } = context;
  while (openTurn(context).owesReply) {
    signal.throwIfAborted();
    const turn = openTurn(context);
    const [call] = turn.pending;
    if (call) {
      await runCall(context, call);
      continue;
    }
    checkProgress(turn, definition.maxSteps ?? DEFAULT_MAX_STEPS);
    await log.appendUnflushed((state) => admission(state, steeringInputs(state), turn.id));
    await requestReply(context);
  }
}

function checkProgress({ steps, failures }: OpenTurn, maxSteps: number): void {
  if (steps >= maxSteps) {
    throw new OpenClawError(
      "step_limit",
      `Stopped after ${steps} steps. Ask the agent to go on, or raise agents.defaults.maxSteps.`,
    );
  }
  if (failures.filter((failure) => failure === failures.at(-1)).length >= MAX_IDENTICAL_FAILURES) {
    throw new OpenClawError(
      "tool_loop",
      `Stopped: the model repeated the same failing tool call ${MAX_IDENTICAL_FAILURES} times. ` +
        "Tell it how to proceed, or remove the cause of the failure.",
    );
  }
}
