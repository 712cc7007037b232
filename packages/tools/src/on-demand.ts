import type { Scope, ToolCall } from "@openclaw/core";
import type { Wanted } from "./access/reach.js";
import type { AllowlistEntry } from "./approval/allowlist.js";
import type { BrowserExtension } from "./browser/extension.js";
import type { BrowserOptions } from "./browser/options.js";
import type { AgentToolsConfig } from "./config.js";
import type { SignInTarget } from "./mcp/oauth.js";
import type { BuiltinOptions, Env } from "./options.js";
import type { Protection, ProtectionContext } from "./protection.js";
import type { Executor } from "./sandbox/executor.js";

// Public functions whose code a plain turn must not load.

/** Says what stands between an agent's commands and the machine. It starts one trial sandbox. */
export async function describeProtection(
  config: AgentToolsConfig,
  context: ProtectionContext = {},
): Promise<Protection> {
  return (await import("./protection.js")).protectionOf(config, context);
}

/** The sandbox that works on this machine, if any. Wrap its `start` to change every job. */
export async function findSandbox(env: Env): Promise<Executor | undefined> {
  return (await import("./sandbox/detect.js")).findSandbox(env);
}

/** What `exec-approvals.json` lets an agent run, besides its own allowlist. Throws while the file is damaged. */
export async function inheritedAllowlist(stateDir: string, agentId: string): Promise<AllowlistEntry[]> {
  return (await (await import("./approval/approvals-file.js")).readApprovalsFile(stateDir, agentId))
    .allowlist;
}

/** What would have to be granted for calls that were once made to work now. */
export async function grantsNeededBy(
  calls: readonly Pick<ToolCall, "name" | "arguments">[],
  options: BuiltinOptions,
  scope: Scope,
): Promise<Wanted> {
  return (await import("./access/past-calls.js")).wantedByPastCalls(calls, options, scope);
}

/** The `browser` tool. The browser starts at its first call. */
export async function browserTool(options: BrowserOptions): Promise<BrowserExtension> {
  return (await import("./browser/extension.js")).extensionOf(options);
}

/** The OAuth sign-in to one MCP server. `finish` takes the address that the browser came back to, or its code. */
export async function mcpSignIn(target: SignInTarget): Promise<{
  start(redirectUrl: string): Promise<{ url: string; state: string }>;
  finish(answer: string): Promise<void>;
  forget(): void;
}> {
  const { start, finish, forget } = await import("./mcp/oauth.js");
  return {
    start: (url) => start(target, url),
    finish: (answer) => finish(target, answer),
    forget: () => forget(target),
  };
}
