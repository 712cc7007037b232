import type { Command } from "commander";
import { AGENT_FLAG, action } from "../action.js";
import { describeJob, NEEDS_GATEWAY } from "./cron.js";

export function define(heartbeat: Command): void {
  const on = heartbeat
    .command("on")
    .description("Turn it on, and see what it will cost")
    .option(...AGENT_FLAG)
    .option("--every <duration>", "how often; if left out, as configured or else 30m");
  action<{ agent?: string; every?: string }>(on, "heartbeat on --every 1h", async ({ gateway, flags }) => {
    const { job, gatewayRunning } = await gateway.request("cron.heartbeat", {
      agentId: flags.agent,
      every: flags.every,
    });
    return job
      ? describeJob(job, gatewayRunning ? undefined : NEEDS_GATEWAY)
      : { json: { ok: true }, text: "The heartbeat is off." };
  });

  action<{ agent?: string }>(
    heartbeat
      .command("off")
      .description("Turn it off")
      .option(...AGENT_FLAG),
    "heartbeat off",
    async ({ gateway, flags }) => ({
      json: await gateway.request("cron.heartbeat", { agentId: flags.agent, every: "0m" }),
      text: "The heartbeat is off.",
    }),
  );
}
