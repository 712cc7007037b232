import type { Command } from "commander";
import { AGENT_FLAG, action, tolerate } from "../action.js";

export function define(command: Command): void {
  tolerate(command, "--no-prefix-cwd")
    .option(...AGENT_FLAG)
    .option("--session <key>", "go on in this session, in place of starting new ones")
    .option("--local", "run in this process even if a gateway is running");
  action<{ agent?: string; session?: string }>(command, "acp", async ({ gateway, flags }) => {
    await (await import("../acp/agent.js")).serveEditor(gateway, flags);
    return undefined;
  });
}
