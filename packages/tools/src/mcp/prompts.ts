import { OpenClawError } from "@openclaw/core";
import * as z from "zod";

export const promptSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  arguments: z.array(z.object({ name: z.string(), required: z.boolean().optional() })).optional(),
});

export type Prompt = z.infer<typeof promptSchema>;

export function usageOf(prompt: Prompt): string {
  return (prompt.arguments ?? [])
    .map(({ name, required }) => (required ? `<${name}>` : `[${name}]`))
    .join(" ");
}

/** Values go by `name=value`, or else in order, and the last takes the rest. Double quotes keep words together. */
export function argumentsOf(prompt: Prompt, typed: string): Record<string, string> {
  const { arguments: wanted = [] } = prompt;
  const values = new Map<string, string>();
  const loose: { raw: string; value: string }[] = [];
  for (const [raw, name = "", quoted, bare = ""] of typed.matchAll(
    /(?:([^\s="]+)=)?(?:"([^"]*)"|(\S+))\s*/g,
  )) {
    if (wanted.some((one) => one.name === name)) values.set(name, quoted ?? bare);
    else loose.push({ raw, value: name ? raw.trim() : (quoted ?? bare) });
  }
  const open = wanted.filter(({ name }) => !values.has(name));
  for (const [at, { name }] of open.slice(0, loose.length).entries()) {
    const rest =
      at === open.length - 1 && loose.length > open.length && loose.slice(at).map(({ raw }) => raw);
    values.set(name, rest ? rest.join("").trim() : (loose[at]?.value ?? ""));
  }
  if (
    wanted.some(({ name, required }) => required && !values.has(name)) ||
    (open.length === 0 && loose.length > 0)
  )
    throw new OpenClawError("invalid_arguments", `This prompt takes: ${usageOf(prompt) || "no arguments"}.`);
  return Object.fromEntries(values);
}
