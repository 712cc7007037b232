import { spawn } from "node:child_process";
import type { Command } from "commander";
import { action } from "../action.js";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export function define(command: Command): void {
  action<{ open: boolean }>(
    command.option("--no-open", "only print the address"),
    "dashboard",
    async ({ gateway, flags }) => {
      const result = await gateway.request("dashboard.url", {});
      if (flags.open && !flags.json && process.stdout.isTTY) {
        // Where there is no browser, the printed address is all that is needed.
        spawn(OPENERS[process.platform] ?? "xdg-open", [result.url], { stdio: "ignore", detached: true })
          .on("error", () => {})
          .unref();
      }
      return { json: result, text: result.url };
    },
  );
}
