import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { action, parseNumber } from "../action.js";
import { paint, print } from "../terminal/output.js";

const POLL_MS = 500;

export function define(command: Command): void {
  command
    .option("--follow", "keep printing new lines; with --json, one object for each")
    .option("--limit <lines>", "how many to start with", parseNumber);
  action<{ follow?: boolean; limit?: number }>(command, "logs --follow", async ({ gateway, flags }) => {
    let page = await gateway.request("logs.tail", { limit: flags.limit });
    if (!flags.follow)
      return { json: page, text: page.lines.map(describe).join("\n") || "The log is empty." };
    while (process.stdout.writable) {
      for (const line of page.lines) flags.json ? process.stdout.write(`${line}\n`) : print(describe(line));
      await sleep(POLL_MS);
      page = await gateway.request("logs.tail", { cursor: page.cursor, limit: 5000 });
    }
    return undefined;
  });
}

function describe(line: string): string {
  try {
    const { time, level, message, sessionKey = "" } = JSON.parse(line);
    return `${paint("dim", time)} ${level.padEnd(5)} ${message} ${paint("dim", sessionKey)}`.trimEnd();
  } catch {
    return line;
  }
}
