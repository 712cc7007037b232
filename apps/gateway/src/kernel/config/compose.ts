import { metaOf, setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { Plugin } from "../contract/plugin.js";
import { agentsSchemaWith, settingsSchema } from "./agent-schema.js";
import { type ConfigSchema, kernelSchema } from "./schema.js";

/** The schema of `openclaw.json`: the kernel's keys, and those of each built-in plugin. Others draw a warning. */
export function composeSchema(plugins: readonly Plugin[]): ConfigSchema {
  const agent = plugins
    .flatMap(({ agentConfig }) => agentConfig ?? [])
    .reduce<z.ZodObject>(merged, settingsSchema);
  const keysThat = (inherit: string): string[] =>
    Object.keys(agent.shape).filter((key) => metaOf(agent.shape[key]).inherit === inherit);
  const own = kernelSchema.extend({
    agents: setting(agentsSchemaWith(agent, keysThat("never")), "The agents and their settings."),
  });
  const whole = plugins.flatMap(({ config }) => config ?? []).reduce<z.ZodObject>(merged, own);
  return { whole, mergedAgentKeys: keysThat("merge") };
}

/** Several plugins may have keys in one section. The first to describe a section speaks for it. */
function merged(first: z.ZodObject, second: z.ZodObject): z.ZodObject {
  const shape = { ...first.shape, ...second.shape };
  for (const key of Object.keys(second.shape).filter((name) => name in first.shape)) {
    const [a, b] = [first.shape[key], second.shape[key]];
    shape[key] = merged(a.unwrap(), b.unwrap())
      .optional()
      .register(z.globalRegistry, { ...metaOf(b), ...metaOf(a) });
  }
  return (second.def.catchall ? second : first).extend(shape);
}
