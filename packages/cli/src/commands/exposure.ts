import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import type { Result } from "../gateway.js";
import { paintChanges } from "../terminal/diff.js";

type Flags = { agent?: string };

export function define(exposure: Command): void {
  withDefault(
    exposure,
    "list",
    "List the sessions that have read outside text, and the files that they wrote",
    (list) =>
      action<Flags>(list.option(...AGENT_FLAG), "exposure list", async ({ gateway, flags }) => {
        const json = await gateway.request("exposure.list", { agentId: flags.agent });
        return { json, text: describe(json) };
      }),
  );
  const named = (verb: string, summary: string): Command =>
    exposure
      .command(`${verb} <name>`)
      .description(`${summary}. The name is a turn's id, a file's path or all`)
      .option(...AGENT_FLAG);

  action<Flags>(
    named("show", "Show what was written"),
    "exposure show all",
    async ({ gateway, args: [name = ""], flags }) => {
      const json = await gateway.request("exposure.show", { agentId: flags.agent, name });
      return { json, text: json.changes.length > 0 ? paintChanges(json.changes) : "Nothing is marked." };
    },
  );
  action<Flags>(
    named("clear", "Vouch for what you have read"),
    "exposure clear all",
    async ({ gateway, args: [name = ""], flags }) => {
      const json = await gateway.request("exposure.clear", { agentId: flags.agent, name });
      return {
        json,
        text: `Cleared ${counted(json.cleared.length, "file")}. A session that is exposed stays so until /new.`,
      };
    },
  );
  action<Flags>(
    named("undo", "Take back the turn that wrote it"),
    "exposure undo 3f9a1c2e",
    async ({ gateway, args: [name = ""], flags }) => {
      const json = await gateway.request("exposure.undo", { agentId: flags.agent, name });
      return { json, text: json.text };
    },
  );
}

function describe({ mode, exposed, marks }: Result<"exposure.list">): string {
  if (mode === "off" && marks.length === 0)
    return "Containment is off. `openclaw config set security.containment on` turns it on.";
  return [
    ...exposed.map(({ sessionKey, cause }) => `${sessionKey} is exposed by ${cause}`),
    ...marks.flatMap(({ id, cause, paths }) => [
      `Turn ${id} wrote these after ${cause}:`,
      ...paths.slice(0, 20).map((path) => `  ${path}`),
      ...(paths.length > 20 ? [`  and ${paths.length - 20} more`] : []),
    ]),
    marks.length > 0
      ? "Read them with `openclaw exposure show all`, and then clear or undo them."
      : "No file is marked.",
  ].join("\n");
}
