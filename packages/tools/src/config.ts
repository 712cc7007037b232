import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const DEFAULTS = {
  backgroundMs: 10_000,
  execSeconds: 1800,
  fetchChars: 20_000,
  fetchBytes: 750_000,
  fetchSeconds: 30,
  fetchRedirects: 3,
  userAgent: "Mozilla/5.0 (compatible; OpenClaw)",
  searchResults: 5,
  searchSeconds: 30,
  memoryMb: 4096,
  processes: 1024,
  mcpConnectMs: 30_000,
  mcpRequestMs: 60_000,
} as const;

const selectionSchema = z.object({
  profile: setting(z.enum(["minimal", "coding", "messaging", "full"]), "The set of tools to start from.", {
    default: "full",
  }),
  allow: setting(
    z.array(z.string()),
    "Only these tools, groups or `*` patterns are offered. An empty list sets no limit.",
  ),
  alsoAllow: setting(z.array(z.string()), "Tools to offer beyond those of the profile."),
  deny: setting(
    z.array(z.string()),
    "These tools, groups or `*` patterns are never offered, whatever allows them.",
  ),
});

/** The older pair of keys, which the config shares with `exec-approvals.json`. */
export const securityKeys = {
  security: setting(
    z.enum(["deny", "allowlist", "full"]),
    "The older way to say which commands run: none, those on the allowlist, or all.",
  ),
  ask: setting(
    z.enum(["off", "on-miss", "always"]),
    "The older way to say when the owner is asked about a command.",
  ),
};

const execSchema = z.object({
  mode: setting(
    z.enum(["deny", "allowlist", "ask", "auto", "full"]),
    "Which commands run. Off the allowlist, `allowlist` denies a command, and `ask` and `auto` ask the owner.",
  ),
  ...securityKeys,
  host: setting(
    z.enum(["auto", "sandbox", "gateway", "node"]),
    "Where commands run. `gateway` skips a sandbox that nothing requires, `sandbox` demands one, and `node` denies every command.",
    { default: "auto" },
  ),
  backgroundMs: setting(
    z.number().nonnegative(),
    "A command moves to the background after this many milliseconds.",
    { default: DEFAULTS.backgroundMs },
  ),
  timeoutSeconds: setting(
    z.number().positive(),
    "A command is ended after this many seconds, unless the call sets its own limit.",
    { default: DEFAULTS.execSeconds },
  ),
  timeoutSec: setting(z.number().positive(), "This is an older name for `timeoutSeconds`."),
  notifyOnExit: setting(z.boolean(), "Tells the agent when a background command ends.", { default: true }),
  pathPrepend: setting(z.array(z.string()), "Folders to put at the front of a command's `PATH`."),
  passEnv: setting(z.array(z.string()), "The names of more environment variables to pass to commands."),
  applyPatch: setting(
    z.object({
      enabled: setting(z.boolean(), "Offers the `apply_patch` tool.", { default: true }),
      workspaceOnly: setting(
        z.boolean(),
        "Keeps patches inside the workspace, even where the other file tools may leave it.",
      ),
    }),
    "Settings of the `apply_patch` tool.",
  ),
});

const webSchema = z.object({
  fetch: setting(
    z.object({
      enabled: setting(z.boolean(), "Offers the `web_fetch` tool.", { default: true }),
      maxChars: setting(
        z.number().positive(),
        "How many characters of a page are returned, unless the call says otherwise. More than 50,000 are never returned.",
        { default: DEFAULTS.fetchChars },
      ),
      maxResponseBytes: setting(
        z.number().positive(),
        "How many bytes of a response are read, after decompression.",
        { default: DEFAULTS.fetchBytes },
      ),
      timeoutSeconds: setting(z.number().positive(), "A fetch is given up after this many seconds.", {
        default: DEFAULTS.fetchSeconds,
      }),
      maxRedirects: setting(z.int().nonnegative(), "How many redirects a fetch follows.", {
        default: DEFAULTS.fetchRedirects,
      }),
      userAgent: setting(z.string(), "The `User-Agent` header of a fetch.", { default: DEFAULTS.userAgent }),
      allowPrivateHosts: setting(
        z.array(z.string()),
        "Hosts on private networks that may be fetched, such as `wiki.lan` or `localhost:3000`.",
      ),
    }),
    "Settings of the `web_fetch` tool.",
  ),
  search: setting(
    z.object({
      enabled: setting(z.boolean(), "Offers the `web_search` tool once a service is set up.", {
        default: true,
      }),
      provider: setting(z.string(), "The search service, `brave` or `searxng`."),
      apiKey: setting(z.string(), "The key for Brave Search. Without it, `BRAVE_API_KEY` is used.", {
        secret: true,
      }),
      baseUrl: setting(z.string(), "The address of the search service."),
      maxResults: setting(
        z.number().positive(),
        "How many results a search returns, up to 10, unless the call says otherwise.",
        { default: DEFAULTS.searchResults },
      ),
      timeoutSeconds: setting(z.number().positive(), "A search is given up after this many seconds.", {
        default: DEFAULTS.searchSeconds,
      }),
    }),
    "Settings of the `web_search` tool.",
  ),
});

/** The `tools` key, at the top of the config or under one agent. */
export const toolsSchema = selectionSchema.extend({
  byProvider: setting(
    z.record(z.string(), selectionSchema),
    "More limits on tools, by provider. Every entry applies whichever provider answers.",
  ),
  sandbox: setting(
    z.object({ tools: setting(selectionSchema, "Narrows the tools of those agents.") }),
    "Limits for agents whose `sandbox.mode` is `all` or `non-main`.",
  ),
  subagents: setting(
    z.object({ tools: setting(selectionSchema, "Narrows the tools of sub-agents.") }),
    "Limits for sub-agents.",
  ),
  fs: setting(
    z.object({
      workspaceOnly: setting(z.boolean(), "Keeps the file tools inside the workspace.", { default: true }),
    }),
    "Settings of the file tools.",
  ),
  exec: setting(execSchema, "How commands are approved and run."),
  web: setting(webSchema, "Settings of the tools that read the web."),
});

/** The `sandbox` key, under `agents.defaults` or one agent. */
export const sandboxSchema = z.object({
  mode: setting(
    z.enum(["auto", "off", "non-main", "all"]),
    "`auto` uses a sandbox where one works, and `off` uses none. `all` and `non-main` run no command without one.",
    { default: "auto" },
  ),
  network: setting(
    z.boolean(),
    "Lets commands reach the network. Unless set, it is on, except under the modes `all` and `non-main`.",
  ),
  workspaceAccess: setting(
    z.enum(["none", "ro", "rw"]),
    "What commands and the file tools may do in the workspace.",
    { default: "rw" },
  ),
  readable: setting(z.array(z.string()), "More paths that commands may read. Hidden paths stay hidden."),
  writable: setting(
    z.array(z.string()),
    "More folders that commands and the file tools may change, in the owner's own conversations.",
  ),
  memoryMb: setting(
    z.int().nonnegative(),
    "How many megabytes each process of a sandboxed command may take. `0` sets no limit.",
    { default: DEFAULTS.memoryMb },
  ),
  processes: setting(
    z.int().nonnegative(),
    "How many processes and threads a sandboxed command may have. `0` sets no limit.",
    { default: DEFAULTS.processes },
  ),
  docker: setting(
    z.object({
      network: setting(
        z.string(),
        "`none` turns the network off and any other value turns it on, unless `sandbox.network` is set.",
      ),
    }),
    "Of Docker's settings, only `network` is read.",
  ),
});

const mcpServerSchema = z.object({
  enabled: setting(z.boolean(), "`false` keeps the entry and leaves the server out.", { default: true }),
  command: setting(z.string(), "The program to start, for a server over stdio."),
  args: setting(z.array(z.string()), "The arguments of that program."),
  env: setting(
    z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    "Environment variables for that program.",
    { secret: true },
  ),
  cwd: setting(z.string(), "The folder in which that program starts."),
  url: setting(z.string(), "The address of a server over HTTP."),
  transport: setting(
    z.enum(["stdio", "streamable-http", "sse"]),
    "How to talk to the server. With a `url`, it is `streamable-http` unless this says `sse`.",
  ),
  headers: setting(
    z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    "Headers to send with each request to the server.",
    { secret: true },
  ),
  auth: setting(z.string(), "`oauth` uses the sign-in from `openclaw mcp login`, which also sets this."),
  oauth: setting(
    z.object({
      scope: setting(z.string(), "The scopes to ask for, if not those that the server names."),
      redirectUrl: setting(
        z.url(),
        "Where the browser is sent back to. By default, a free port on loopback.",
      ),
      clientId: setting(z.string(), "For a server that does not register clients by itself."),
      clientSecret: setting(z.string(), "The secret of that client.", { secret: true }),
    }),
    "Settings of the sign-in.",
  ),
  connectionTimeoutMs: setting(
    z.number().positive(),
    "Connecting is given up after this many milliseconds.",
    { default: DEFAULTS.mcpConnectMs },
  ),
  requestTimeoutMs: setting(z.number().positive(), "A call is given up after this many milliseconds.", {
    default: DEFAULTS.mcpRequestMs,
  }),
  toolFilter: setting(
    z.object({
      include: setting(z.array(z.string()), "Only tools with these names or `*` patterns are offered."),
      exclude: setting(z.array(z.string()), "Tools with these names or `*` patterns are left out."),
    }),
    "Which of the server's tools are offered.",
  ),
});

/** The `mcp` key. */
export const mcpSchema = z.object({
  servers: setting(z.record(z.string(), mcpServerSchema), "The MCP servers whose tools agents get, by name."),
});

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
