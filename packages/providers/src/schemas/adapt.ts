import type { ToolSpec } from "@openclaw/core";
import { digest, oncePer } from "@openclaw/internal";
import type { Quirks, ToolQuirk } from "../remote/quirks.js";
import { plainSchema } from "./plain.js";
import { soundSchema } from "./sound.js";

const soundOnce = oncePer(soundSchema);

/** The one place where tools are made fit for a server. */
export function adaptTools(tools: readonly ToolSpec[], quirks: Quirks): ToolSpec[] {
  if (quirks.has("no_tools")) return [];
  const leftOut = toolsLeftOut(tools, quirks);
  return tools
    .filter((tool) => !leftOut.includes(tool))
    .map((tool) => {
      const sound = soundOnce(tool.parameters);
      return { ...tool, parameters: quirks.has("plain_schemas") ? plainSchema(sound) : sound };
    });
}

export function toolsLeftOut(tools: readonly ToolSpec[], quirks: Quirks): ToolSpec[] {
  const isAnyOut = [...quirks].some((quirk) => quirk.startsWith("without:"));
  return isAnyOut ? tools.filter((tool) => quirks.has(without(tool))) : [];
}

/** It covers the schema, so a tool that has been corrected is offered again at once. */
export function without({ name, parameters }: ToolSpec): ToolQuirk {
  return `without:${digest(name + JSON.stringify(parameters))}`;
}
