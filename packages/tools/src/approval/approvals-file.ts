import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, OpenClawError } from "@openclaw/core";
import { parseJson } from "@openclaw/internal";
import { readTextFile, requireText } from "@openclaw/internal/disk";
import * as z from "zod";
import { securityKeys } from "../config.js";
import { type AllowlistEntry, entrySchema } from "./allowlist.js";

const settingsSchema = z.object({
  ...securityKeys,
  allowlist: z.array(z.union([entrySchema, z.string().transform((pattern) => ({ pattern }))])).optional(),
});

const fileSchema = z.object({
  version: z.literal(1).optional(),
  defaults: settingsSchema.optional(),
  agents: z.record(z.string(), settingsSchema).optional(),
});

export type FileSettings = Omit<z.infer<typeof settingsSchema>, "allowlist"> & {
  allowlist: AllowlistEntry[];
};

/** What OpenClaw's `exec-approvals.json` says about one agent. The file is never written. */
export async function readApprovalsFile(stateDir: string, agentId: string): Promise<FileSettings> {
  // A migration keeps there what newer releases have in their database.
  const imported = join(stateDir, "imported", "exec-approvals.json");
  const path = existsSync(imported) ? imported : join(stateDir, "exec-approvals.json");
  if (!readTextFile(path)) return { allowlist: [] };
  try {
    const { defaults, agents = {} } = fileSchema.parse(parseJson(requireText(path)));
    // OpenClaw's first agent has gone by both names.
    const alias = agentId === "default" ? "main" : agentId === "main" ? "default" : agentId;
    const own = agents[agentId] ?? agents[alias];
    const allowlist = [...(agents["*"]?.allowlist ?? []), ...(own?.allowlist ?? [])];
    return { ...defaults, ...agents["*"], ...own, allowlist };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new OpenClawError(
      "approvals_invalid",
      `No command runs until ${path} is fixed or removed: ${cause}`,
    );
  }
}
