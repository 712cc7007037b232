import * as z from "zod";

const names = z.array(z.string()).optional();
const flag = z.boolean().optional();
const text = z.string().optional();
const amount = z.number().positive().optional();

const selectionSchema = z.object({
  profile: z.enum(["minimal", "coding", "messaging", "full"]).optional(),
  allow: names,
  alsoAllow: names,
  deny: names,
});

/** The older pair of keys, which the config shares with `exec-approvals.json`. */
export const securityKeys = {
  security: z.enum(["deny", "allowlist", "full"]).optional(),
  ask: z.enum(["off", "on-miss", "always"]).optional(),
};

const execSchema = z.object({
  mode: z.enum(["deny", "allowlist", "ask", "auto", "full"]).optional(),
  ...securityKeys,
  host: z.enum(["auto", "sandbox", "gateway", "node"]).optional(),
  backgroundMs: z.number().nonnegative().optional(),
  timeoutSeconds: amount,
  timeoutSec: amount,
  notifyOnExit: flag,
  pathPrepend: names,
  passEnv: names,
  applyPatch: z.object({ enabled: flag, workspaceOnly: flag }).optional(),
});

const webSchema = z.object({
  fetch: z
    .object({
      enabled: flag,
      maxChars: amount,
      maxResponseBytes: amount,
      timeoutSeconds: amount,
      maxRedirects: z.int().nonnegative().optional(),
      userAgent: text,
      allowPrivateHosts: names,
    })
    .optional(),
  search: z
    .object({
      enabled: flag,
      provider: text,
      apiKey: text,
      baseUrl: text,
      maxResults: amount,
      timeoutSeconds: amount,
    })
    .optional(),
});

/** The `tools` key, at the top of the config or under one agent. */
export const toolsSchema = selectionSchema.extend({
  byProvider: z.record(z.string(), selectionSchema).optional(),
  sandbox: z.object({ tools: selectionSchema.optional() }).optional(),
  subagents: z.object({ tools: selectionSchema.optional() }).optional(),
  fs: z.object({ workspaceOnly: flag }).optional(),
  exec: execSchema.optional(),
  web: webSchema.optional(),
});

/** The `sandbox` key, under `agents.defaults` or one agent. */
export const sandboxSchema = z.object({
  mode: z.enum(["auto", "off", "non-main", "all"]).optional(),
  network: flag,
  workspaceAccess: z.enum(["none", "ro", "rw"]).optional(),
  readable: names,
  docker: z.object({ network: text }).optional(),
});

const strings = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional();

const mcpServerSchema = z.object({
  enabled: flag,
  command: text,
  args: names,
  env: strings,
  cwd: text,
  url: text,
  transport: z.enum(["stdio", "streamable-http", "sse"]).optional(),
  headers: strings,
  auth: text,
  connectionTimeoutMs: amount,
  requestTimeoutMs: amount,
  toolFilter: z.object({ include: names, exclude: names }).optional(),
});

/** The `mcp` key. */
export const mcpSchema = z.object({ servers: z.record(z.string(), mcpServerSchema).optional() });

export type ToolsConfig = z.infer<typeof toolsSchema>;
export type SandboxConfig = z.infer<typeof sandboxSchema>;
export type McpConfig = z.infer<typeof mcpSchema>;
export type McpServerConfig = z.infer<typeof mcpServerSchema>;
export type Selection = z.infer<typeof selectionSchema>;
export type ExecConfig = z.infer<typeof execSchema>;
export type WebConfig = z.infer<typeof webSchema>;

/** Every part of the config that bears on one agent's tools. */
export interface AgentToolsConfig {
  global?: ToolsConfig;
  agent?: ToolsConfig;
  sandbox?: SandboxConfig;
}
