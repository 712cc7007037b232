import type { Command } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import { table } from "../terminal/table.js";

export function define(models: Command): void {
  withDefault(models, "list", "List the configured models, and those whose key is set", (list) => {
    if (list !== models) list.alias("status");
    list.option(...AGENT_FLAG).option("--all", "also those without a key");
    action<{ agent?: string; all?: boolean }>(list, "models list --all", async ({ gateway, flags }) => {
      const result = await gateway.request("models.list", { agentId: flags.agent });
      const chain = [result.primary, ...result.fallbacks];
      const shown = result.models
        .map((model) => ({ key: `${model.provider}/${model.id}`, ...model }))
        .filter(({ key, available }) => flags.all || available || chain.includes(key));
      const rows = shown.map(({ key, contextWindow, available }) => [
        key,
        contextWindow,
        available ? "" : "no key",
      ]);
      const listing =
        rows.length > 0
          ? table(["Model", "Window", ""], rows)
          : "No provider has a key. Run `openclaw onboard`.";
      return { json: { ...result, models: shown }, text: `In use: ${chain.join(", then ")}\n\n${listing}` };
    });
  });

  const set = models
    .command("set <model>")
    .description("Choose the model, by provider/model or alias")
    .option(...AGENT_FLAG);
  action<{ agent?: string }>(
    set,
    "models set ollama/qwen3:8b",
    async ({ gateway, args: [model = ""], flags }) => {
      const result = await gateway.request("models.set", { agentId: flags.agent, model });
      return {
        json: result,
        text: `The ${flags.agent ? `model of ${flags.agent}` : "default model"} is now ${result.primary}.`,
      };
    },
  );
}
