import type { Command } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import type { ServeFlags } from "../mcp/serve.js";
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

  action<{ code?: string; open: boolean }>(
    mcp
      .command("login <name>")
      .description("Sign in to a server with OAuth")
      .option(
        "--code <address>",
        "finish a sign-in, with the address that the browser ended at or the code in it",
      )
      .option("--no-open", "only print the address"),
    "mcp login docs",
    async ({ gateway, args: [name = ""], flags }) => {
      if (flags.code !== undefined) await gateway.request("mcp.login.finish", { name, code: flags.code });
      else await (await import("../mcp/login.js")).login(gateway, name, flags);
      return { json: { ok: true, name }, text: `Signed in to ${name}.` };
    },
  );

  action(
    mcp.command("logout <name>").description("Forget the sign-in to a server"),
    "mcp logout docs",
    async ({ gateway, args: [name = ""] }) => ({
      json: await gateway.request("mcp.logout", { name }),
      text: `Signed out of ${name}.`,
    }),
  );

  action<ServeFlags>(
    mcp
      .command("serve")
      .description("Let another agent read this one's memory and sessions, over stdio")
      .option(...AGENT_FLAG)
      .option("--allow-ask", "also let it ask the agent, which runs a turn")
      .option("--allow-message", "also let it message the owner")
      .option("--allow-approve", "put that turn's approval questions to the client's user"),
    "mcp serve --allow-ask",
    async ({ gateway, flags }) => {
      await (await import("../mcp/serve.js")).serve(gateway, flags);
      return undefined;
    },
  );
}
