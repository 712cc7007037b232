import { ALLOW, type CheckedCall, type Extension, type Scope } from "@openclaw/core";
import { head, recordOf } from "@openclaw/internal";
import type { Containment } from "@openclaw/tools";
import { modeOf, type Parts } from "./config.js";
import { marksOf } from "./marks.js";
import { bringsOutsideText, deedsOf } from "./traits.js";

const CAUSE_CHARS = 120;

/** A session that never reads outside text loads none of this. */
export const work = (): Promise<typeof import("./work.js")> => import("./work.js");

export function isExposed({ settings }: Parts, scope: Scope): boolean {
  return modeOf(settings) === "always" || scope.exposure?.() !== undefined;
}

export function containmentOf(parts: Parts): Containment | undefined {
  if (modeOf(parts.settings) === "off") return undefined;
  return {
    isExposed: (scope) => isExposed(parts, scope),
    allow: async (deed, context, signal) =>
      deed.kind === "write" && !isExposed(parts, context)
        ? undefined
        : (await work()).allow(parts, deed, context, signal),
    instructions: async (scope) => (await work()).instructionsOf(parts, scope),
  };
}

/** Exposure is recorded even while containment is off, so that turning it on covers the sessions that are open. */
export function containmentExtension(parts: Parts): Extension {
  const isOn = modeOf(parts.settings) !== "off";
  return {
    name: "containment",

    async policy(call, context) {
      if (!isOn || !isExposed(parts, context)) return ALLOW;
      return (await work()).judgeAll(parts, await deedsOf(call, context), context);
    },

    async intercept(call, context, run) {
      // Even a failure may quote the other side.
      const result = await run().finally(() => bringsOutsideText(call) && context.expose?.(causeOf(call)));
      if (isOn && call.effects === "none" && result.details && !context.exposure?.())
        await (await work()).exposeByResult(parts, result, call.args, context);
      return result;
    },

    async sections(scope) {
      const marks = isOn && scope.expose && !scope.exposure?.() ? await marksOf(parts) : [];
      if (marks.length > 0) await (await work()).exposeByPrompt(parts, marks, scope);
      return [];
    },

    commands: [
      {
        name: "exposure",
        description: "Review what was written after reading outside text: /exposure [show|clear|undo <id>]",
        run: async (args, scope) => ({
          reply: await (await import("./review.js")).reviewCommand(parts, args, scope),
        }),
      },
    ],
  };
}

function causeOf({ name, args }: CheckedCall): string {
  const { url, targetUrl = url, query } = recordOf(args);
  if (typeof targetUrl === "string") return `the page ${head(targetUrl, CAUSE_CHARS)}`;
  return `the result of ${name}${typeof query === "string" ? ` for ${JSON.stringify(head(query, CAUSE_CHARS))}` : ""}`;
}
