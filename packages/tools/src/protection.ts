import { messageOf, OWNER } from "@openclaw/core";
import { readApprovalsFile } from "./approval/approvals-file.js";
import { modeName, ruleFor } from "./approval/modes.js";
import type { AgentToolsConfig } from "./config.js";
import type { Env } from "./options.js";
import { trySandbox } from "./sandbox/detect.js";
import type { SandboxKind } from "./sandbox/executor.js";
import { allowsNetwork, place } from "./sandbox/placement.js";

export interface Protection {
  sandbox: SandboxKind;
  /** `deny`, `allowlist`, `ask`, `always` or `full`: the mode in force, defaults included. */
  execMode: string;
  network: boolean;
  summary: string;
  /** What to do in order to get a sandbox, when one was wanted and none works. */
  advice?: string | undefined;
}

export interface ProtectionContext {
  env?: Env;
  /** With `agentId`, lets `exec-approvals.json` count. */
  stateDir?: string;
  agentId?: string;
}

const ASKING: Record<string, string> = {
  allowlist: "only those on the allowlist",
  ask: "after asking, unless on the allowlist",
  always: "always after asking",
  full: "without asking",
};

export async function protectionOf(
  config: AgentToolsConfig,
  context: ProtectionContext,
): Promise<Protection> {
  const { env = process.env, stateDir, agentId = "default" } = context;
  let advice: string | undefined;
  const closed = (summary: string): Protection => ({
    sandbox: "none",
    execMode: "deny",
    network: false,
    summary,
    advice,
  });
  const placement = await place(config, OWNER, async () => {
    const found = await trySandbox(env);
    if (typeof found !== "string") return found;
    advice = found;
    return undefined;
  });
  if ("refusal" in placement) return closed(placement.refusal);
  const file = stateDir ? await readApprovalsFile(stateDir, agentId).catch(messageOf) : {};
  if (typeof file === "string") return closed(file);

  const { sandbox } = placement.executor;
  const network = allowsNetwork(config.sandbox);
  const execMode = modeName(ruleFor(config, file, sandbox !== "none"));
  const where =
    sandbox === "none" ? "with no sandbox" : `in ${sandbox}, ${network ? "with" : "without"} network`;
  const summary =
    execMode === "deny" ? "Commands are turned off." : `Commands run ${where}, ${ASKING[execMode]}.`;
  return { sandbox, execMode, network, summary, advice };
}
