import type { Command } from "commander";
import { action } from "../action.js";
import { openInBrowser } from "./shared/open.js";

export function define(command: Command): void {
  action<{ open: boolean }>(
    command.option("--no-open", "only print the address"),
    "dashboard",
    async ({ gateway, flags }) => {
      const result = await gateway.request("dashboard.url", {});
      if (flags.open && !flags.json && process.stdout.isTTY) openInBrowser(result.url);
      return { json: result, text: result.url };
    },
  );
}
