import { type Command, Option } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import { warn } from "../terminal/output.js";
import { confirm } from "../terminal/questions.js";
import { table } from "../terminal/table.js";
import { absolute, languageOption } from "./setup.js";

export function define(agents: Command): void {
  withDefault(agents, "list", "List the agents", (list) =>
    action(list, "agents list", async ({ gateway }) => {
      const agents = await gateway.request("agents.details", {});
      const json = agents.map(({ identity, model, ...agent }) => ({
        ...agent,
        name: agent.name ?? agent.id,
        identityName: identity.name,
        model: model.primary,
      }));
      const rows = json.map((agent) => [
        agent.isDefault ? `${agent.id} *` : agent.id,
        agent.identityName ?? agent.name,
        agent.model,
        agent.workspace,
      ]);
      return { json, text: table(["Agent", "Name", "Model", "Workspace"], rows) };
    }),
  );

  const add = agents
    .command("add <id>")
    .description("Add an agent, with a workspace and sessions of its own")
    .option("--workspace <dir>", "put its workspace somewhere else")
    .option("--model <ref>", "give it a model of its own")
    .option("--bind <bot...>", "send it the messages of a bot: telegram or telegram:<account>")
    .addOption(languageOption())
    .addOption(new Option("--non-interactive").hideHelp());
  action<{ workspace?: string; model?: string; bind?: string[]; lang?: "en" | "ko" }>(
    add,
    "agents add work --lang ko",
    async ({ gateway, args: [id = ""], flags }) => {
      const added = await gateway.request("agents.add", {
        id,
        model: flags.model,
        lang: flags.lang,
        bind: flags.bind,
        workspace: absolute(flags.workspace),
      });
      for (const taken of added.bindings.conflicts) warn(`Not bound, because it is taken: ${taken}.`);
      return {
        json: added,
        text: `Added ${added.agentId}, with its workspace in ${added.workspace}\nNext: \`openclaw chat --agent ${added.agentId}\`.`,
      };
    },
  );

  defineBindings(agents);

  const remove = agents
    .command("delete <id>")
    .description("Delete an agent, moving its files to the trash folder")
    .option("--force", "do not ask");
  action<{ force?: boolean }>(
    remove,
    "agents delete work --force",
    async ({ gateway, args: [agentId = ""], flags }) => {
      if (!flags.force) await confirm(`Delete the agent "${agentId}"?`, "--force");
      const result = await gateway.request("agents.delete", { agentId });
      const lines = [
        `Deleted ${result.agentId}.`,
        result.movedTo && `Its files are now in ${result.movedTo}`,
        result.removedJobs > 0 && "Its jobs were removed. A copy of them is in the trash folder.",
        result.keptInDatabase && `Its rows in the database are now under the id ${result.keptInDatabase}`,
        result.keptWorkspace && `Its workspace is still in ${result.keptWorkspace}`,
      ];
      return { json: result, text: lines.filter(Boolean).join("\n") };
    },
  );
}

function defineBindings(agents: Command): void {
  const sub = (name: string, summary: string): Command =>
    agents
      .command(name)
      .description(summary)
      .option(...AGENT_FLAG);
  const bots = ["--bind <bot...>", "telegram or telegram:<account>"] as const;

  action<{ agent?: string }>(
    sub("bindings", "List which chats go to which agent"),
    "agents bindings",
    async ({ gateway, flags }) => {
      const json = await gateway.request("agents.bindings", { agentId: flags.agent });
      const rows = json.map(
        ({ agentId, match: { channel, accountId = "default", peer, guildId, teamId } }) => [
          agentId,
          `${channel}:${accountId}`,
          peer ? `${peer.kind} ${peer.id}` : (guildId ?? teamId ?? "all"),
        ],
      );
      return {
        json,
        text:
          rows.length > 0 ? table(["Agent", "Bot", "Chats"], rows) : "Every chat goes to the default agent.",
      };
    },
  );

  action<{ agent?: string; bind: string[] }>(
    sub("bind", "Send an agent the messages of a bot").requiredOption(...bots),
    "agents bind --agent work --bind telegram:ops",
    async ({ gateway, flags }) => {
      const json = await gateway.request("agents.bind", { agentId: flags.agent, bind: flags.bind });
      for (const taken of json.conflicts) warn(`Not bound, because it is taken: ${taken}.`);
      const bound = [...json.added, ...json.skipped].map((bot) => `${bot} goes to ${json.agentId}.`);
      return { json, text: bound.join("\n"), failed: json.conflicts.length > 0 };
    },
  );

  action<{ agent?: string; bind: string[] }>(
    sub("unbind", "Take a bot away from an agent").requiredOption(...bots),
    "agents unbind --agent work --bind telegram:ops",
    async ({ gateway, flags }) => {
      const json = await gateway.request("agents.unbind", { agentId: flags.agent, bind: flags.bind });
      return { json, text: `Unbound ${json.removed.join(", ")} from ${json.agentId}.` };
    },
  );
}
