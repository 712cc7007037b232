import type { Command } from "commander";
import { action, withDefault } from "../action.js";
import { table } from "../terminal/table.js";

export function define(mcp: Command): void {
  withDefault(mcp, "list", "List the configured servers", (list) =>
    action(list, "mcp list", async ({ gateway }) => {
      const { servers } = await gateway.request("mcp.list", {});
      const rows = Object.entries(servers).map(([name, { enabled, command, url }]) => [
        name,
        enabled === false ? "no" : "yes",
        command ?? url?.replace(/\?.*/, "") ?? "",
      ]);
      const text = rows.length > 0 ? table(["Server", "Enabled", "Command or URL"], rows) : "No MCP servers.";
      return { json: servers, text };
    }),
  );

  action(
    mcp.command("show [name]").description("Print the settings of one server, or of all"),
    "mcp show notes",
    async ({ gateway, args: [name] }) => {
      const json = name
        ? await gateway.request("mcp.get", { name })
        : (await gateway.request("mcp.list", {})).servers;
      return { json, text: JSON.stringify(json, null, 2) };
    },
  );

  action(
    mcp.command("set <name> <json>").description("Add or replace a server"),
    `mcp set notes '{"command":"notes-mcp"}'`,
    async ({ gateway, args: [name = "", raw = ""] }) => ({
      json: await gateway.request("mcp.set", { name, raw }),
      text: `Saved ${name}.`,
    }),
  );

  action(
    mcp.command("unset <name>").description("Remove a server"),
    "mcp unset notes",
    async ({ gateway, args: [name = ""] }) => ({
      json: await gateway.request("mcp.unset", { name }),
      text: `Removed ${name}.`,
    }),
  );
}
