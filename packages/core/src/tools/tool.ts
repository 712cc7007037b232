import * as z from "zod";
import { OpenClawError } from "../errors.js";
import { type Content, type ToolCall, textContent } from "../model/messages.js";
import type { ToolSpec } from "../model/model.js";
import type { Awaitable, Scope } from "../scope.js";
import type { Decision } from "./policy.js";
import type { Deed } from "./traits.js";
import { type Effects, type Traits, traitsOf } from "./traits.js";

export interface ToolResult {
  /** What the model reads. */
  content: Content;
  isError?: boolean;
  /** Stored for front ends; never sent to the model. */
  details?: unknown;
}

export interface CallContext extends Scope {
  turnId: string;
  callId: string;
  /** Fires on abort and on timeout. A tool must stop its work and settle. */
  signal: AbortSignal;
  /** The text of this turn's inputs. */
  inputs: readonly string[];
  /** The calls that ran earlier in this turn, with their arguments as they were before `parse`. */
  earlierCalls: readonly ToolCall[];
  /** The versions that this session's results have reported in `details.seen`, such as of files by their path. */
  seen?: Readonly<Record<string, string>> | undefined;
  /** Asks the owner about something that turned up while the call ran. Gives undefined if nobody answers. */
  ask?(text: string, decisions: readonly Decision[], signal?: AbortSignal): Promise<Decision | undefined>;
}

export interface Tool<Args = unknown> extends ToolSpec, Traits {
  /** Checks the model's arguments, or throws. The policy gate and `run` both get what this returns. */
  parse(raw: Record<string, unknown>): Args;
  /** A thrown error becomes a failed result for the model to read, and the turn goes on. */
  run(args: Args, context: CallContext): Promise<ToolResult>;
}

export interface ToolDefinition<Schema extends z.ZodType> extends Omit<Traits, "effects" | "foresee"> {
  name: string;
  description: string;
  /** An object schema. Wrap it in `z.preprocess` to accept other spellings without advertising them. */
  input: Schema;
  /** Defaults to `outside`, the cautious choice. */
  effects?: Effects;
  foresee?(args: z.output<Schema>, context: CallContext): Awaitable<readonly Deed[]>;
  run(args: z.output<Schema>, context: CallContext): Awaitable<string | ToolResult>;
}

/** Makes a tool whose arguments are typed, described and checked by one zod schema. */
export function defineTool<Schema extends z.ZodType>(
  definition: ToolDefinition<Schema>,
): Tool<z.output<Schema>> {
  const parameters = parametersOf(definition.input);
  // Providers reject the whole request over one such tool, so every turn would fail.
  if (!/^[\w-]{1,64}$/.test(definition.name)) {
    throw new OpenClawError(
      "invalid_tool",
      `"${definition.name}" cannot name a tool. Use up to 64 of A-Z, a-z, 0-9, "-" and "_".`,
    );
  }
  if (parameters.type !== undefined && parameters.type !== "object") {
    throw new OpenClawError(
      "invalid_tool",
      `The input of "${definition.name}" has to be an object. Use z.object().`,
    );
  }
  return {
    name: definition.name,
    description: definition.description,
    parameters,
    ...traitsOf({ ...definition, effects: definition.effects ?? "outside" }),
    parse(raw) {
      const parsed = definition.input.safeParse(raw);
      if (parsed.success) return parsed.data;
      throw new OpenClawError("invalid_arguments", `Invalid arguments:\n${z.prettifyError(parsed.error)}`);
    },
    async run(args, context) {
      const result = await definition.run(args, context);
      return typeof result === "string" ? { content: textContent(result) } : result;
    },
  };
}

/** A structured result: indented JSON for the model, and the same value for front ends. */
export function jsonResult(value: unknown): ToolResult {
  return { content: textContent(JSON.stringify(value, null, 2)), details: value };
}

function parametersOf(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, {
    io: "input",
    // zod spells out "any other key" and the safe-integer range. That costs tokens and tells a model nothing.
    override: ({ jsonSchema }) => {
      if (JSON.stringify(jsonSchema.additionalProperties) === "{}") delete jsonSchema.additionalProperties;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return parameters;
}
