import type { Command } from "commander";
import { AGENT_FLAG } from "../../action.js";

export interface TargetFlags {
  agent?: string;
  sessionId?: string;
  sessionKey?: string;
}

export function withTargetFlags(command: Command): Command {
  return command
    .option(...AGENT_FLAG)
    .option("--session-id <id>", "which session, by its id; a new id starts one")
    .option("--session-key <key>", "which session, by its key");
}

export function targetOf({ agent, sessionId, sessionKey }: TargetFlags): {
  agentId?: string;
  sessionId?: string;
  sessionKey?: string;
} {
  return { agentId: agent, sessionId, sessionKey };
}
