import { head, recordOf } from "@openclaw/internal";
import type { ToolCall } from "../model/messages.js";
import type { ToolSpec } from "../model/model.js";
import { lenientJson } from "./lenient-json.js";
import { isFields, repairFields, soleMatch } from "./repair-arguments.js";

/** What chat formats put around a name: `functions.read:0`, `read()`, `read<|channel|>commentary`. */
const DECORATION = /^(functions?|tools?|default_api)[./:]|(:\d+|\(\)|<\|.*)$/gis;
const WRAPPERS = ["arguments", "args", "parameters", "params", "input"];

/**
 * The one place that understands a model's slips. Only a slip with a single reading is mended, and that happens
 * before the call is stored, so the policies, the tool and later requests all see the same call.
 */
export function repairCall(call: ToolCall, tools: readonly ToolSpec[]): ToolCall {
  const names = tools.map(({ name }) => name);
  const name = names.includes(call.name)
    ? call.name
    : soleMatch(head(call.name, 200).trim().replace(DECORATION, ""), names);
  const tool = tools.find((offered) => offered.name === name);
  if (!tool) return call;
  const { malformed, ...rest } = call;
  const fields = malformed === undefined ? call.arguments : fieldsIn(malformed);
  if (!fields) return { ...call, name: tool.name };
  return { ...rest, name: tool.name, arguments: repairFields(unwrapped(fields, tool), tool.parameters) };
}

/** What the model reads when a name has no single reading. */
export function unknownTool(name: string, tools: readonly ToolSpec[]): string {
  const names = tools.map((tool) => tool.name).join(", ");
  const advice = names ? `Call one of these by its exact name: ${names}.` : "No tools are available.";
  return `Tool ${head(name, 200)} not found. ${advice}`;
}

function fieldsIn(text: string): Record<string, unknown> | undefined {
  // Some servers stream an empty object before the real one, and some encode the JSON twice.
  const once = lenientJson(text.replace(/^\{\}(?=\s*\{)/, ""));
  const value = typeof once === "string" ? lenientJson(once) : once;
  return value === null ? {} : isFields(value) ? value : undefined;
}

/** Takes the arguments out of `{arguments: {…}}`, unless the tool may have a parameter of that name. */
function unwrapped(fields: Record<string, unknown>, { parameters }: ToolSpec): Record<string, unknown> {
  const [key = "", ...others] = Object.keys(fields);
  if (others.length > 0 || !WRAPPERS.includes(key) || parameters.additionalProperties) return fields;
  const known = Object.keys(recordOf(parameters.properties));
  if (known.length === 0 || soleMatch(key, known)) return fields;
  const inner = fields[key];
  return (typeof inner === "string" ? fieldsIn(inner) : isFields(inner) && inner) || fields;
}
