import type { Rehearsal } from "@openclaw/changes";
import {
  type Approver,
  type CheckedCall,
  type Extension,
  OpenClawError,
  type ToolResult,
  textContent,
} from "@openclaw/core";

/** Keeps a rehearsal from reaching outside its view, and lists the calls that it held. */
export function holding(
  onStage: ReadonlySet<string>,
  { sandboxed }: { sandboxed: boolean },
): {
  held: Rehearsal["held"];
  extension: Extension;
  approver: Approver;
} {
  const held: Rehearsal["held"] = [];
  let needsApproval = false;

  function reasonToHold({ name, args, effects, acts, onlyReads }: CheckedCall): string | undefined {
    if (needsApproval) return "it needs your approval";
    if (onStage.has(name) && acts === "commands")
      return sandboxed ? undefined : "there is no sandbox to run it in";
    return effects === "none" || onlyReads?.(args) || (onStage.has(name) && acts === "files")
      ? undefined
      : "it has effects outside the workspace";
  }

  function hold({ name, args }: CheckedCall, reason: string): ToolResult {
    held.push({ tool: name, args, reason });
    const text =
      "Held: this is a rehearsal, so the call was shown to the user and not run. Go on without its result, and do not try another way.";
    return { content: textContent(text), details: { held: true } };
  }

  return {
    held,
    /** Lets the call past the gate only so that it can be held. A turn's calls come one at a time. */
    async approver() {
      needsApproval = true;
      return "allow-once";
    },
    extension: {
      name: "rehearsal",
      async intercept(call, _, run) {
        const reason = reasonToHold(call);
        needsApproval = false;
        if (reason) return hold(call, reason);
        return run().catch((error: unknown) => {
          if (OpenClawError.is(error) && error.code === "outside_view")
            return hold(call, "it writes outside the workspace");
          throw error;
        });
      },
    },
  };
}
