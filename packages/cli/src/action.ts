import { recordOf } from "@openclaw/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { exitSoon, type Gateway, type GatewayFlags, openGateway } from "./gateway.js";
import { note, print, reportFailure } from "./terminal/output.js";

/** What a command has to say, both ways. */
export interface Output {
  json: unknown;
  text: string;
  /** Makes the exit code 1. */
  failed?: boolean;
}

export interface Invocation<Flags> {
  gateway: Gateway;
  args: string[];
  flags: Flags & { json?: boolean };
}

/** Completes a command with what all of them have: `--json`, an example, and a gateway to talk to. */
export function action<Flags = object>(
  command: Command,
  example: string,
  run: (invocation: Invocation<Flags>) => Promise<Output | undefined>,
): void {
  const hasOwnTimeout = command.options.some(({ long }) => long === "--timeout");
  if (!hasOwnTimeout) command.addOption(new Option("--timeout <ms>").argParser(parseNumber).hideHelp());
  command
    // A subcommand would inherit the leniency of `withDefault`.
    .allowExcessArguments(false)
    .option("--json", "print one JSON document")
    .addHelpText("after", `\nExample:\n  openclaw ${example}`)
    .action(async () => {
      // A parent that has an action of its own takes the flags that it shares with its subcommands.
      const given = Object.entries(command.opts()).filter(
        ([name]) => command.getOptionValueSource(name) !== "default",
      );
      const flags = {
        ...command.optsWithGlobals(),
        ...Object.fromEntries(given),
      } as Invocation<Flags>["flags"];
      const { timeout } = recordOf(flags);
      const gateway = await openWithin(
        flags as GatewayFlags,
        hasOwnTimeout || typeof timeout !== "number" ? undefined : timeout,
      );
      gateway.on("progress", ({ text }) => note(text));
      try {
        const output = await run({ gateway, flags, args: command.args });
        if (output && flags.json) process.stdout.write(`${JSON.stringify(output.json, null, 2)}\n`);
        else if (output?.text) print(output.text);
        if (output?.failed) process.exitCode ||= 1;
      } finally {
        await gateway.close();
        exitSoon();
      }
    });
}

/** Nothing has been asked yet when the time runs out, so it is safe to exit at once. */
function openWithin(flags: GatewayFlags & { json?: boolean }, ms: number | undefined): Promise<Gateway> {
  const giveUp = (): void => {
    reportFailure(`The gateway did not answer within ${ms} ms.`, {
      json: flags.json ?? false,
      printed: false,
    });
    process.exit();
  };
  const timer = ms ? setTimeout(giveUp, ms) : undefined;
  return openGateway(flags).finally(() => clearTimeout(timer));
}

/** Makes a command with subcommands do, when none is given, what its `list` does. */
export function withDefault(
  parent: Command,
  name: string,
  summary: string,
  define: (command: Command) => void,
): void {
  define(parent);
  define(parent.command(name).description(summary));
  // Commander would call a mistyped subcommand one argument too many.
  parent.allowExcessArguments().hook("preAction", (_, command) => {
    const [word] = command.args;
    if (command !== parent || word === undefined) return;
    parent.error(
      `error: unknown command '${word}'. Use one of: ${parent.commands.map((sub) => sub.name()).join(", ")}.`,
    );
  });
}

/** Accepts flags that scripts written for OpenClaw pass, and that ask for what happens here anyway. */
export function tolerate(command: Command, ...flags: string[]): Command {
  for (const flag of flags) command.addOption(new Option(flag).hideHelp());
  return command;
}

export const AGENT_FLAG = ["--agent <id>", "which agent"] as const;

export function parseNumber(text: string): number {
  if (text.trim() && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError("It has to be a number, zero or more.");
}
