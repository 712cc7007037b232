import { requireText } from "@openclaw/internal/disk";
import type { Command } from "commander";
import { action } from "../action.js";

export function define(config: Command): void {
  config.addHelpText("after", "\nExample:\n  openclaw config set agents.defaults.budget.dailyUsd 2");
  const sub = (usage: string, summary: string): Command => config.command(usage).description(summary);

  action(
    sub("get <path>", "Print one value, with includes and variables resolved"),
    "config get agents.defaults.model",
    async ({ gateway, args: [path = ""] }) => {
      const { value } = await gateway.request("config.value", { path });
      return { json: value, text: typeof value === "string" ? value : JSON.stringify(value, null, 2) };
    },
  );

  const set = sub("set <path> <value>", "Change one value, read as JSON5 or else as text");
  action(
    set,
    "config set agents.defaults.userTimezone Asia/Seoul",
    async ({ gateway, args: [path = "", raw = ""] }) => {
      const json = await gateway.request("config.put", { path, raw });
      // This commits to spending just as `heartbeat on` does, so it says as much.
      const { jobs } = /heartbeat/.test(path + raw) ? await gateway.request("cron.list", {}) : { jobs: [] };
      const costs = jobs
        .filter(({ payload }) => payload.kind === "heartbeat")
        .map(({ agentId, estimate }) => `Heartbeat of ${agentId}: ${estimate.summary}`);
      return { json, text: [`Set ${path}.`, ...costs].join("\n") };
    },
  );

  action(
    sub("unset <path>", "Remove one value"),
    "config unset agents.defaults.budget",
    async ({ gateway, args: [path = ""] }) => ({
      json: await gateway.request("config.unset", { path }),
      text: `Removed ${path}.`,
    }),
  );

  action<{ file: string; dryRun?: boolean }>(
    sub("patch", "Merge a JSON5 file into the config; null removes a key")
      .requiredOption("--file <path>", "the patch")
      .option("--dry-run", "only check it"),
    "config patch --file patch.json5",
    async ({ gateway, flags: { file, dryRun } }) => ({
      json: await gateway.request("config.patch", { raw: requireText(file), dryRun }),
      text: dryRun ? "The patch is valid. Nothing was written." : "Patched.",
    }),
  );

  action(
    sub("validate", "Check the config, and list the keys that are ignored"),
    "config validate",
    async ({ gateway }) => {
      const result = await gateway.request("config.validate", {});
      const lines = [...result.issues, ...result.warnings].map(({ path, message, line }) =>
        [line && `line ${line}`, path, message].filter(Boolean).join(": "),
      );
      return {
        json: result,
        text: [...lines, `${result.path} is ${result.valid ? "valid" : "not valid"}.`].join("\n"),
        failed: !result.valid,
      };
    },
  );

  action(sub("file", "Print the config's path"), "config file", async ({ gateway }) => {
    const result = await gateway.request("config.file", {});
    return { json: result, text: result.path };
  });

  action(sub("schema", "Print the config's JSON Schema"), "config schema", async ({ gateway }) => {
    const schema = await gateway.request("config.schema", {});
    return { json: schema, text: JSON.stringify(schema, null, 2) };
  });
}
