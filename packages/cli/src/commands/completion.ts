import type { Command, Option } from "commander";
import { print } from "../terminal/output.js";

/** Each asks the program itself, so completions are never older than it. Where it has none, files are offered. */
const SHELLS = {
  bash: {
    setUp: `echo 'source <(openclaw completion bash)' >> ~/.bashrc`,
    script: `_openclaw() {
  local IFS=$'\\n'
  COMPREPLY=($(openclaw completion words -- "\${COMP_WORDS[@]:1:COMP_CWORD}"))
}
complete -o default -F _openclaw openclaw`,
  },
  zsh: {
    setUp: `echo 'source <(openclaw completion zsh)' >> ~/.zshrc   # after compinit`,
    script: `_openclaw() {
  local -a found=(\${(f)"$(openclaw completion words -- "\${(@)words[2,CURRENT]}")"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _openclaw openclaw`,
  },
  fish: {
    setUp: "openclaw completion fish > ~/.config/fish/completions/openclaw.fish",
    script: `function __openclaw_words
  set -l typed (commandline -opc)[2..] (commandline -ct)
  openclaw completion words -- $typed; or __fish_complete_path (commandline -ct)
end
complete -c openclaw -f -a '(__openclaw_words)'`,
  },
};

export function define(completion: Command): void {
  for (const [shell, { setUp, script }] of Object.entries(SHELLS)) {
    completion
      .command(shell)
      .description(`Print the script for ${shell}`)
      .addHelpText("after", `\nExample:\n  ${setUp}`)
      .action(() => print(script));
  }
  completion.command("words [typed...]", { hidden: true }).action((typed: string[]) => {
    // The commands among the typed words are loaded already, since they are among this program's arguments.
    const found = candidates(completion.parent ?? completion, typed);
    if (found.length > 0) print(found.join("\n"));
    else process.exitCode = 1;
  });
}

/** What the last of some words could become. */
function candidates(program: Command, typed: readonly string[]): string[] {
  const help = program.createHelp();
  const start = typed.at(-1) ?? "";
  const optionsOf = (command: Command): Option[] => [
    ...help.visibleOptions(command),
    ...(command === program ? [] : program.options),
  ];
  let command = program;
  let awaitingValue: Option | undefined;
  for (const word of typed.slice(0, -1)) {
    if (awaitingValue) awaitingValue = undefined;
    else if (word.startsWith("-"))
      awaitingValue = optionsOf(command).find((one) => one.required && [one.long, one.short].includes(word));
    else command = command.commands.find((sub) => [sub.name(), ...sub.aliases()].includes(word)) ?? command;
  }
  const offered = awaitingValue
    ? (awaitingValue.argChoices ?? [])
    : start.startsWith("-")
      ? optionsOf(command).flatMap(({ long }) => long ?? [])
      : help.visibleCommands(command).map((sub) => sub.name());
  return [...new Set(offered)].filter((word) => word.startsWith(start));
}
