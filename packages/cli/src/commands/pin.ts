import { describePin } from "@openclaw/core";
import { type Command, Option } from "commander";
import { AGENT_FLAG, action, type Output, withDefault } from "../action.js";
import type { Result } from "../gateway.js";

export function define(pin: Command): void {
  withDefault(pin, "list", "List an agent's pinned rules", (list) =>
    action<{ agent?: string }>(list.option(...AGENT_FLAG), "pin list", async ({ gateway, flags }) =>
      show(await gateway.request("pins.list", { agentId: flags.agent })),
    ),
  );

  const add = pin
    .command("add <text...>")
    .description("Pin a rule for all of an agent's sessions")
    .option(...AGENT_FLAG)
    .option("--ask <what>", "ask before this tool, or a command with these words")
    .addOption(new Option("--deny <what>", "never allow it").conflicts("ask"));
  action<{ agent?: string; ask?: string; deny?: string }>(
    add,
    'pin add "Do not push until I say so" --ask "git push"',
    async ({ gateway, args, flags }) => {
      const on = flags.deny ?? flags.ask;
      const binding =
        on === undefined ? undefined : { on, action: flags.deny ? ("deny" as const) : ("ask" as const) };
      return show(await gateway.request("pins.add", { agentId: flags.agent, text: args.join(" "), binding }));
    },
  );

  const remove = pin
    .command("remove <id>")
    .description("Remove a pinned rule")
    .option(...AGENT_FLAG);
  action<{ agent?: string }>(remove, "pin remove 3f9a1c", async ({ gateway, args: [id = ""], flags }) =>
    show(await gateway.request("pins.remove", { agentId: flags.agent, id })),
  );
}

function show(result: Result<"pins.list">): Output {
  return { json: result, text: result.pins.map(describePin).join("\n") || "Nothing is pinned." };
}
