import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { AGENT_FLAG, action } from "../action.js";

export function languageOption(): Option {
  return new Option("--lang <code>", "the language of new workspace files; the locale's by default").choices([
    "en",
    "ko",
  ]);
}

/** A path as the user meant it, wherever the gateway runs. `~` is the gateway's to expand. */
export function absolute(path: string | undefined): string | undefined {
  return path === undefined || path.startsWith("~") ? path : resolve(path);
}

export function define(command: Command): void {
  command
    .option(...AGENT_FLAG)
    .addOption(languageOption())
    .option("--workspace <dir>", "where the default agent's workspace is")
    .option("--rearm", "let BOOTSTRAP.md run again in the next session");
  action<{ agent?: string; lang?: "en" | "ko"; workspace?: string; rearm?: boolean }>(
    command,
    "setup --lang ko",
    async ({ gateway, flags }) => {
      const { agent: agentId, lang, rearm } = flags;
      const result = await gateway.request("setup.run", {
        agentId,
        lang,
        rearm,
        workspace: absolute(flags.workspace),
      });
      const lines = [
        `Config:    ${result.configFile}`,
        `Workspace: ${result.workspace}`,
        result.created.length > 0
          ? `Created ${result.created.join(", ")}.`
          : "No file was missing, and none was changed.",
        ...(rearm ? ["BOOTSTRAP.md will run again, if the workspace has one."] : []),
        result.model.startsWith("offline/")
          ? "Next: `openclaw onboard` connects a model."
          : "Next: `openclaw chat`.",
      ];
      return { json: result, text: lines.join("\n") };
    },
  );
}
