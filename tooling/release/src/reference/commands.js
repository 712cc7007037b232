import { COMMANDS } from "../../../../packages/cli/src/commands/table.js";
import { programFor } from "../../../../packages/cli/src/program.js";

export const wholeProgram = () => programFor(Object.keys(COMMANDS), "0");

export const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];

/** The command reference, from the same definitions that `--help` prints. */
export function commandReference(program) {
  const help = program.createHelp();
  const isShown = (command) => help.visibleCommands(command.parent).includes(command);
  const flagsOf = (command) =>
    help.visibleOptions(command).filter(({ long }) => long !== "--help" && long !== "--json");
  const table = (options) => [
    "| Flag | Meaning |",
    "| --- | --- |",
    ...options.map((option) => `| \`${cell(option.flags)}\` | ${cell(help.optionDescription(option))} |`),
  ];

  function describe(command) {
    const usage = help.commandUsage(command).replace(/ \[(options|command)\]/g, "");
    const flags = flagsOf(command);
    const inherited = command.parent === program ? [] : flagsOf(command.parent);
    const isDefault = flags.length > 0 && String(flags.map(nameOf)) === String(inherited.map(nameOf));
    return [
      command.parent === program ? `## ${command.name()}\n` : [],
      `\`${usage}\`: ${cell(command.description())}.${isDefault ? " It takes the flags above." : ""}\n`,
      flags.length > 0 && !isDefault ? [...table(flags), ""] : [],
    ].flat();
  }

  return [
    "# Commands\n",
    "Made by `npm run generate`. `--help` after a command shows the same, with an example. `--json` makes a command",
    "print one JSON document. A failure exits with 1. These flags go with every command:\n",
    ...table(flagsOf(program)),
    "\n`--timeout <ms>` limits the wait for a running gateway to pick up, except on `agent`, which has its own.",
    "",
    ...withDescendants(program).slice(1).filter(isShown).flatMap(describe),
  ].join("\n");
}

const nameOf = (option) => option.flags;
const cell = (text) => text.replaceAll("|", "\\|");
