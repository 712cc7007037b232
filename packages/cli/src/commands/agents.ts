import { type Command, Option } from "commander";
import { action, withDefault } from "../action.js";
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
        result.keptInDatabase && `Its rows in the database are now under the id ${result.keptInDatabase}`,
        result.keptWorkspace && `Its workspace is still in ${result.keptWorkspace}`,
      ];
      return { json: result, text: lines.filter(Boolean).join("\n") };
    },
  );
}
