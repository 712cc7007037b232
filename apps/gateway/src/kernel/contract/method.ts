import { OpenClawError } from "@openclaw/core";
import type { OperatorScope } from "@openclaw/protocol";
import * as z from "zod";
import type { Events } from "../events.js";
import type { PluginContext } from "./context.js";

/** One client, for as long as it is connected. */
export interface Caller {
  /** The front end, as inputs record it: `cli`, `webchat`. */
  readonly channel: string;
  readonly closed: AbortSignal;
  emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void;
  /** Keeps a subscription until the client leaves or another takes its name. Undefined just ends it. */
  hold(name: string, release: (() => void) | undefined): void;
  /** For a long request: fires when the client leaves, or asks to `stop` what has this name. */
  signalFor(name: string): AbortSignal;
  stop(name: string): void;
}

export interface Call extends Caller {
  /** Sends the first of two replies. */
  accept(payload: { status: "accepted" } & Record<string, unknown>): void;
}

export interface Method<Params = unknown, Result = unknown, Context = PluginContext> {
  scope: OperatorScope;
  /** Whether the guards are asked before it runs. */
  isGuarded: boolean;
  run(params: Params, context: Context, call: Call): Promise<Result>;
}

/** A gateway method. Its parameters are checked once, here, and its types reach every client from this. */
export function method<Shape extends z.ZodRawShape, Result, Context = PluginContext>(
  scope: "read" | "write" | "approvals" | "pairing" | "admin",
  shape: Shape,
  run: (params: z.output<z.ZodObject<Shape>>, context: Context, call: Call) => Promise<Result>,
): Method<z.input<z.ZodObject<Shape>>, Result, Context> {
  let schema: z.ZodObject<Shape> | undefined;
  return {
    scope: `operator.${scope}`,
    isGuarded: scope === "write" || scope === "admin",
    async run(params, context, call) {
      schema ??= z.object(shape);
      const parsed = schema.safeParse(params ?? {});
      if (parsed.success) return run(parsed.data, context, call);
      const problems = parsed.error.issues.map(
        ({ path, message }) => `${path.join(".") || "params"}: ${message}`,
      );
      throw new OpenClawError("invalid_params", `${problems.join("; ")}.`);
    },
  };
}

/** For a write or admin method that only reads, or that asks the guards itself. */
export function unguarded<Given extends Method<never, unknown, never>>(given: Given): Given {
  return { ...given, isGuarded: false };
}

export const agentParam = { agentId: z.string().optional() };
export const targetParams = {
  ...agentParam,
  sessionKey: z.string().optional(),
  sessionId: z.string().optional(),
};
