import { OpenClawError } from "@openclaw/core";
import type { OperatorScope } from "@openclaw/protocol";
import * as z from "zod";
import type { Events } from "../events.js";
import type { Host } from "../host.js";

/** One client, for as long as it is connected. */
export interface Caller {
  /** The front end, as inputs record it: `cli`, `webchat`. */
  readonly channel: string;
  readonly closed: AbortSignal;
  emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void;
  /** Keeps a subscription until the client leaves or another takes its name. Undefined just ends it. */
  hold(name: string, release: (() => void) | undefined): void;
}

export interface Call extends Caller {
  /** Sends the first of two replies. */
  accept(payload: { status: "accepted" } & Record<string, unknown>): void;
}

export interface Method<Params = unknown, Result = unknown> {
  scope: OperatorScope;
  runsBesideUpstream: boolean;
  run(params: Params, host: Host, call: Call): Promise<Result>;
}

/** A gateway method. Its parameters are checked once, here, and its types reach every client from this. */
export function method<Shape extends z.ZodRawShape, Result>(
  scope: "read" | "write" | "approvals" | "pairing" | "admin",
  shape: Shape,
  run: (params: z.output<z.ZodObject<Shape>>, host: Host, call: Call) => Promise<Result>,
): Method<z.input<z.ZodObject<Shape>>, Result> {
  let schema: z.ZodObject<Shape> | undefined;
  return {
    scope: `operator.${scope}`,
    runsBesideUpstream: scope !== "write" && scope !== "admin",
    async run(params, host, call) {
      schema ??= z.object(shape);
      const parsed = schema.safeParse(params ?? {});
      if (parsed.success) return run(parsed.data, host, call);
      const problems = parsed.error.issues.map(
        ({ path, message }) => `${path.join(".") || "params"}: ${message}`,
      );
      throw new OpenClawError("invalid_params", `${problems.join("; ")}.`);
    },
  };
}

/** A write or admin method is refused while OpenClaw's gateway holds the state directory, unless it only reads or checks itself. */
export function besideUpstream<Params, Result>(given: Method<Params, Result>): Method<Params, Result> {
  return { ...given, runsBesideUpstream: true };
}

export const agentParam = { agentId: z.string().optional() };
export const targetParams = {
  ...agentParam,
  sessionKey: z.string().optional(),
  sessionId: z.string().optional(),
};
