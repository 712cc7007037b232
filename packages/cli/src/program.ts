import { Command, CommanderError, Option } from "commander";
import { COMMANDS } from "./commands/table.js";
import { LOG_LEVELS, reportFailure } from "./terminal/output.js";

export async function main(args: string[], version: string): Promise<void> {
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  exitOnSignals();
  const program = await programFor(args, version);
  let closePlugins: (() => Promise<void>) | undefined;
  try {
    closePlugins = await addCommandsOfPlugins(program, args);
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    reportFailure(error, { json: args.includes("--json"), printed: error instanceof CommanderError });
  } finally {
    await closePlugins?.();
  }
}

/** Only for a command that is not built in, so that no other pays for loading the plugins. */
async function addCommandsOfPlugins(
  program: Command,
  args: string[],
): Promise<(() => Promise<void>) | undefined> {
  const takesValue = (flag?: string): boolean =>
    program.options.some(({ long, required }) => required && long === flag);
  const at = args.findIndex((arg, index) => !arg.startsWith("-") && !takesValue(args[index - 1]));
  const name = args[at];
  if (name === undefined || name === "help" || Object.hasOwn(COMMANDS, name)) return undefined;
  program.parseOptions(args.slice(0, at));
  applyGlobalFlags(program.opts());
  // What follows a plugin's command is its own, even a flag such as `--url`.
  program.enablePositionalOptions();
  return (await import("./gateway.js")).openPluginCommands(program);
}

/** Dying of a signal would skip the `exit` event, at which running commands are ended. */
function exitOnSignals(): void {
  for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 })) {
    // Added first, so that it still counts a listener that a command added with `once`.
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(128 + number));
  }
}

/** Every command has its name and summary. Only those among `args` are loaded, and so have flags and actions. */
export async function programFor(args: readonly string[], version: string): Promise<Command> {
  const program = new Command("openclaw")
    .description("An agent that runs from the Markdown files in its workspace.")
    .option("--profile <name>", "keep state in ~/.openclaw-<name>")
    .option("--dev", "short for --profile dev, on port 19001")
    .option("--url <url>", "use the gateway at this address")
    .option("--token <token>", "with this token")
    .addOption(new Option("--log-level <level>", "how much a gateway prints").choices(LOG_LEVELS))
    .option("--no-color", "print no colours")
    .addHelpText("after", '\nExample:\n  openclaw agent -m "Hello"')
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride()
    .hook("preAction", () => applyGlobalFlags(program.opts()));
  // The program would take `--version` even after a command that has one of its own.
  if (!args.includes("skills")) program.version(version);

  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (args.includes(name)) (await load()).define(command);
  }
  return program;
}

function applyGlobalFlags({
  profile,
  dev,
  color,
}: {
  profile?: string;
  dev?: boolean;
  color?: boolean;
}): void {
  if (profile || dev) process.env.OPENCLAW_PROFILE = profile ?? "dev";
  if (dev) process.env.OPENCLAW_GATEWAY_PORT ??= "19001";
  if (!color) process.env.NO_COLOR = "1";
}
