import type { Command, CommandContext, CommandResult } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import { splitFrontMatter } from "../format/front-matter.js";
import type { Skill } from "../load/catalog.js";
import { adviceFor } from "../load/report.js";
import { invocationTag } from "./in-use.js";

/** `/skill <name>`, and `/<name>` for each skill that is ready. */
export function commandsFor(skills: readonly Skill[]): Command[] {
  const invocable = skills.filter(({ manifest }) => manifest.userInvocable);
  const ready = invocable.filter(({ eligible }) => eligible);
  const chooser: Command = {
    name: "skill",
    description: "Use a skill: /skill <name> [input]",
    run(args, context) {
      const [name = ""] = args.split(/\s/, 1);
      if (!name)
        return {
          reply: `Use /skill <name> [input]. Skills: ${ready.map(commandName).sort().join(", ") || "none"}`,
        };
      const skill = invocable.find(
        (candidate) => commandName(candidate).replaceAll("_", "-") === foldName(name).replaceAll("_", "-"),
      );
      if (!skill) return { reply: `No skill "${name}" can be used as a command. Send /skill for the list.` };
      if (!skill.eligible) return { reply: [`"${name}" is not ready.`, ...adviceFor(skill)].join(" ") };
      return invoke(skill, args.slice(name.length).trim(), context);
    },
  };
  return [
    chooser,
    ...ready.map(
      (skill): Command => ({
        name: commandName(skill),
        description: /^.{0,100}/u.exec(skill.manifest.description)?.[0] ?? "",
        run: (args, context) => invoke(skill, args, context),
      }),
    ),
  ];
}

function commandName({ manifest }: Skill): string {
  return foldName(manifest.name).replace(/[\s/]+/g, "-");
}

async function invoke(skill: Skill, args: string, context: CommandContext): Promise<CommandResult> {
  const { name, commandTool } = skill.manifest;
  if (commandTool)
    return {
      reply: await context.callTool(commandTool, {
        command: args,
        commandName: commandName(skill),
        skillName: name,
      }),
    };
  const { body } = splitFrontMatter(requireText(skill.real));
  const instructions = body.trim().replaceAll("{baseDir}", () => skill.folder);
  return {
    input: `${invocationTag(skill)}\n${instructions}\n</skill>\n\n${args || `Use the ${name} skill above.`}`,
  };
}
