import type { Memory } from "@openclaw/memory";
import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import type { Context } from "./config.js";
import { memoryOf } from "./extension.js";

export const methods = {
  "memory.search": method(
    "read",
    {
      ...agentParam,
      query: z.string(),
      maxResults: z.int().positive().optional(),
      minScore: z.number().min(0).max(1).optional(),
      corpus: z.enum(["memory", "sessions", "all"]).optional(),
    },
    ({ agentId, ...request }, context: Context, call) =>
      using(context, agentId, (memory) => memory.search(request, call.closed)),
  ),
  "memory.status": method(
    "read",
    { ...agentParam, deep: z.boolean().optional() },
    ({ agentId, deep }, context: Context) =>
      using(context, agentId, (memory) => memory.index({ probe: deep })),
  ),
  "memory.index": method(
    "write",
    { ...agentParam, force: z.boolean().optional() },
    ({ agentId, force }, context: Context) =>
      using(context, agentId, (memory) => memory.index({ embed: force ? "all" : "missing" })),
  ),
};

async function using<T>(
  context: Context,
  agentId: string | undefined,
  use: (memory: Memory) => Promise<T>,
): Promise<T> {
  const memory = memoryOf(await context.agent(agentId));
  await memory.start?.(context.runtime);
  return use(memory).finally(() => memory.stop?.());
}
