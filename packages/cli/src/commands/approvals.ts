import type { Command } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import { table } from "../terminal/table.js";

type AgentFlag = { agent?: string };

const DECISIONS = ["allow-once", "allow-always", "deny"] as const;

export function define(approvals: Command): void {
  withDefault(approvals, "get", "Show the commands that an agent may run unasked", (get) =>
    action<AgentFlag>(get.option(...AGENT_FLAG), "approvals get", async ({ gateway, flags }) => {
      const json = await gateway.request("exec.allowlist.get", { agentId: flags.agent });
      const rows = json.allowlist.map(({ pattern, argPattern, file }) => [
        pattern,
        argPattern ?? "",
        file ?? "",
      ]);
      return {
        json,
        text: rows.length > 0 ? table(["Pattern", "Arguments", "From"], rows) : "The allowlist is empty.",
      };
    }),
  );

  const allowlist = approvals.command("allowlist").description("Change an agent's allowlist");
  for (const [verb, summary, done] of [
    ["add", "Let a program run unasked, by its name or a glob over its path", "Added"],
    ["remove", "Take a pattern off the list", "Removed"],
  ] as const) {
    action<AgentFlag>(
      allowlist
        .command(`${verb} <pattern>`)
        .description(summary)
        .option(...AGENT_FLAG),
      `approvals allowlist ${verb} /usr/bin/git`,
      async ({ gateway, args: [pattern = ""], flags }) => {
        const json = await gateway.request(`exec.allowlist.${verb}`, { agentId: flags.agent, pattern });
        return { json, text: `${done} ${pattern} for agent ${json.agentId}.` };
      },
    );
  }

  action(
    approvals.command("pending").description("List the questions that wait in a running gateway"),
    "approvals pending",
    async ({ gateway }) => {
      const json = await gateway.request("exec.approval.list", {});
      // Quoted, so that control characters cannot disguise a command.
      const rows = json.map(({ id, request }) => [
        id,
        request.agentId,
        JSON.stringify(request.command),
        JSON.stringify(request.question),
      ]);
      return {
        json,
        text: rows.length > 0 ? table(["Id", "Agent", "Command", "Question"], rows) : "Nothing is waiting.",
      };
    },
  );

  action(
    approvals
      .command("resolve <id> <decision>")
      .description(`Answer a question, several joined by commas, or all: ${DECISIONS.join(", ")}`),
    "approvals resolve 4f2a allow-once",
    async ({ gateway, args: [id = "", given] }) => {
      const decision = DECISIONS.find((one) => one === given);
      if (!decision) throw new Error(`Answer with one of ${DECISIONS.join(", ")}.`);
      if (/^all$|,/.test(id)) {
        const json = await gateway.request("exec.approval.resolveMany", {
          ids: id === "all" ? undefined : id.split(","),
          decision,
        });
        return {
          json,
          text:
            json.ids.length > 0 ? `Answered ${decision} to ${json.ids.join(", ")}.` : "Nothing is waiting.",
        };
      }
      return {
        json: await gateway.request("exec.approval.resolve", { id, decision }),
        text: `Answered ${decision}.`,
      };
    },
  );
}
