import { messageOf, OpenClawError, OWNER } from "@openclaw/core";
import * as z from "zod";
import { Refusal } from "../guard.js";
import { type Exchange, readJson, sendJson } from "./reply.js";

/** These run code, change files or start turns. Over plain HTTP they would turn a leaked token into a shell. */
const RISKY = [
  "exec",
  "process",
  "write",
  "edit",
  "apply_patch",
  "memory_save",
  "cron",
  "pin",
  "sessions_spawn",
  "sessions_send",
];

const bodySchema = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()).default({}),
  action: z.string().optional(),
  agentId: z.string().optional(),
  sessionKey: z.string().optional(),
});

export async function handle({ host, request, response, loaded }: Exchange): Promise<void> {
  const { tool, args, action, ...where } = await readJson(request, bodySchema);
  if ([...RISKY, ...(loaded.config.gateway?.tools?.deny ?? [])].includes(tool)) {
    throw new Refusal(404, "tool_not_found", `The tool "${tool}" is not available over HTTP.`);
  }
  const target = await host.agents.target(where);
  const result = await host.runtime
    .callTool(target, tool, action ? { action, ...args } : args, { ...OWNER, channel: "http" })
    .catch((error: unknown) => {
      throw OpenClawError.is(error) ? error : new Refusal(400, "tool_failed", messageOf(error));
    });
  sendJson(response, 200, { ok: true, result });
}
