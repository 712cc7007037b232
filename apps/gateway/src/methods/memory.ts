import type { Memory } from "@openclaw/memory";
import * as z from "zod";
import { memoryOf } from "../agents/memory.js";
import type { Host } from "../host.js";
import { agentParam, method } from "./method.js";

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
    ({ agentId, ...request }, host, call) =>
      using(host, agentId, (memory) => memory.search(request, call.closed)),
  ),
  "memory.status": method(
    "read",
    { ...agentParam, deep: z.boolean().optional() },
    ({ agentId, deep }, host) => using(host, agentId, (memory) => memory.index({ probe: deep })),
  ),
  "memory.index": method(
    "write",
    { ...agentParam, force: z.boolean().optional() },
    ({ agentId, force }, host) =>
      using(host, agentId, (memory) => memory.index({ embed: force ? "all" : "missing" })),
  ),
};

async function using<T>(
  host: Host,
  agentId: string | undefined,
  use: (memory: Memory) => Promise<T>,
): Promise<T> {
  const memory = memoryOf(await host.agents.parts(agentId));
  await memory.start?.(host.runtime);
  return use(memory).finally(() => memory.stop?.());
}
