import { foldName } from "@openclaw/internal";
import { type Command, type CommandContext, type CommandResult, gather } from "../extension.js";
import { textOf } from "../model/messages.js";
import type { Origin } from "../origin.js";
import { type Engine, looseScope } from "../runtime/engine.js";
import type { Session } from "../sessions/address.js";
import { callDirectly } from "../tools/direct-call.js";

export interface FoundCommand {
  session: Session;
  /** Filled in as the command runs. */
  notices: string[];
  run(): Promise<CommandResult>;
}

export function parseCommand(text: string): { name: string; args: string } | undefined {
  const [word, name] = /^\/([^\s/]+)(?=\s|$)/.exec(text.trim()) ?? [];
  if (!word || !name) return undefined;
  return { name: foldName(name), args: text.trim().slice(word.length).trim() };
}

/** Undefined for a name that is no command, such as `/tmp`. The text then goes to the model. */
export async function findCommand(
  engine: Engine,
  builtins: readonly Command[],
  { session, origin, name, args }: { session: Session; origin: Origin; name: string; args: string },
): Promise<FoundCommand | undefined> {
  const notices: string[] = [];
  const scope = await looseScope(engine, session, origin, notices);
  const { extensions } = await engine.services.agent(session.agentId);
  // `/stop` has to work however slow an extension is.
  const asked = builtins.some((command) => command.name === name) ? [] : extensions;
  const offered = await gather(
    asked.map((extension) => extension.commands),
    { ...scope, notify: () => {} },
  );
  const commands =
    origin.sender === "owner" ? [...builtins, ...offered] : builtins.filter((c) => c.name === "stop");
  if (name === "help" || name === "commands")
    return { session, notices, run: async () => ({ reply: help(commands) }) };

  const command = commands.find((candidate) => foldName(candidate.name) === name);
  const context: CommandContext = {
    ...scope,
    callTool: async (tool, input) =>
      textOf((await callDirectly(engine.services, scope, tool, input)).content),
  };
  return command && { session, notices, run: async () => command.run(args, context) };
}

function help(commands: readonly Command[]): string {
  const listed = [{ name: "new", description: "Start a new session (also /reset)" }, ...commands];
  return listed.map(({ name, description }) => `/${name} - ${description}`).join("\n");
}
