import { isPrivate, type Origin } from "@openclaw/core";
import type { AgentToolsConfig, SandboxConfig } from "../config.js";
import type { Executor } from "./executor.js";
import { hostExecutor } from "./host.js";

/** Where a command runs, or why it cannot. */
export type Placement = { executor: Executor } | { refusal: string };

/** A config written for containers means "no network" unless it says otherwise. */
export function allowsNetwork(sandbox: SandboxConfig = {}): boolean {
  if (sandbox.mode === "off") return sandbox.network ?? true;
  if (sandbox.docker?.network) return sandbox.network ?? sandbox.docker.network !== "none";
  return sandbox.network ?? (sandbox.mode !== "all" && sandbox.mode !== "non-main");
}

export async function place(
  config: AgentToolsConfig,
  origin: Origin,
  findSandbox: () => Promise<Executor | undefined>,
): Promise<Placement> {
  const hosts = [config.global?.exec?.host, config.agent?.exec?.host];
  if (hosts.includes("node")) {
    return { refusal: 'tools.exec.host is "node", and remote nodes are not supported. Remove that setting.' };
  }
  const need = hosts.includes("sandbox")
    ? 'tools.exec.host is "sandbox"'
    : needForSandbox(config.sandbox, origin);
  if (!need && (config.sandbox?.mode === "off" || hosts.includes("gateway")))
    return { executor: hostExecutor };
  const executor = (await findSandbox()) ?? (need ? undefined : hostExecutor);
  if (executor) return { executor };
  return { refusal: `Commands need a sandbox because ${need}, and none works here. Install bubblewrap.` };
}

/** The restriction that nothing but a sandbox can enforce, if there is one. */
function needForSandbox(sandbox: SandboxConfig = {}, origin: Origin): string | undefined {
  const { mode, workspaceAccess = "rw" } = sandbox;
  if (!isPrivate(origin)) return "others can read this conversation";
  if (mode === "all" || mode === "non-main") return `sandbox.mode is "${mode}"`;
  if (!allowsNetwork(sandbox)) return "the sandbox's network is turned off";
  if (mode !== "off" && workspaceAccess !== "rw") return `sandbox.workspaceAccess is "${workspaceAccess}"`;
  return undefined;
}
