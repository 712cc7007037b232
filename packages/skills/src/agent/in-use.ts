import { basename, resolve } from "node:path";
import type { CallContext, ToolCall } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { expandHome, realPath } from "@openclaw/internal/disk";
import type { Skill } from "../load/catalog.js";
import type { SkillsOptions } from "../load/sources.js";
import { escapeXml } from "./listing.js";

/** Opens the input that a slash command turns into. */
export function invocationTag({ path }: Skill): string {
  return `<skill location="${escapeXml(path).replaceAll('"', "&quot;")}">`;
}

/** The skills that were invoked or read in this turn. It comes from the log, so it holds after a restart too. */
export function skillsInUse(
  skills: readonly Skill[],
  turn: Pick<CallContext, "inputs" | "earlierCalls">,
  options: SkillsOptions,
): Skill[] {
  const calls = turn.earlierCalls.map(textArguments);
  const read = new Set(
    calls.flatMap(({ path, file_path, filePath, file }) => {
      const given = path ?? file_path ?? filePath ?? file;
      return given ? foldName(realPath(resolve(options.workspace, expandHome(given, options.home)))) : [];
    }),
  );
  const commands = calls.flatMap(({ command, workdir, cwd }) =>
    command ? foldName(`${workdir ?? cwd ?? ""} ${command}`) : [],
  );
  return skills.filter(
    (skill) =>
      read.has(foldName(skill.real)) ||
      turn.inputs.some((input) => input.includes(invocationTag(skill))) ||
      commands.some(
        (line) =>
          line.includes(foldName(basename(skill.folder))) && line.includes(foldName(basename(skill.path))),
      ),
  );
}

function textArguments(call: ToolCall): Record<string, string | undefined> {
  const texts = Object.entries(call.arguments).filter(
    (pair): pair is [string, string] => typeof pair[1] === "string",
  );
  return call.name === "read" || call.name === "exec" ? Object.fromEntries(texts) : {};
}
