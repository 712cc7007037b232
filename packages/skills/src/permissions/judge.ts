import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ALLOW, type CheckedCall, type Verdict } from "@openclaw/core";
import { expandHome, isWithin, realPath } from "@openclaw/internal/disk";
import picomatch from "picomatch";
import * as z from "zod";
import { SEARCH_TOOL } from "../agent/listing.js";
import { declaredEnv, type Skill } from "../load/catalog.js";
import type { SkillsOptions } from "../load/sources.js";
import { readCommandLine } from "./command-line.js";

const argsSchema = z
  .object({
    path: z.string(),
    input: z.string(),
    command: z.string(),
    workdir: z.string(),
    action: z.string(),
    env: z.record(z.string(), z.unknown()),
  })
  .partial()
  .catch({});

/** Asks about a call that goes beyond what any one of the `bound` skills declared. */
export function judgeCall(
  call: CheckedCall,
  bound: readonly Skill[],
  all: readonly Skill[],
  options: SkillsOptions,
): Verdict {
  const questions = bound.flatMap((skill) => {
    const beyond = [...new Set(excess(call, skill, all, options))];
    return beyond.length > 0
      ? `The skill "${skill.manifest.name}" did not declare ${beyond.join(", ")}.`
      : [];
  });
  if (questions.length === 0) return ALLOW;
  const { command } = argsSchema.parse(call.args);
  return {
    kind: "ask",
    question: [...questions, ...(command ? [`Command: ${command}`] : [])].join("\n"),
    hint: "To allow it for good, add it to the permissions in that skill's SKILL.md.",
  };
}

function excess(
  call: CheckedCall,
  skill: Skill,
  all: readonly Skill[],
  { workspace, home }: SkillsOptions,
): string[] {
  const { commands = [], paths = [], tools = [] } = skill.manifest.permissions ?? {};
  const args = argsSchema.parse(call.args);
  const cwd = resolve(workspace, expandHome(args.workdir ?? ".", home));
  const expand = (text: string): string =>
    expandHome(text.replaceAll("{baseDir}", () => skill.folder).replace(/^\$(HOME\b|\{HOME\})/, "~"), home);
  const locate = (path: string, base = cwd): string => realPath(resolve(base, expand(path))).normalize();
  const own = dirname(skill.real).normalize();
  const granted = paths.map((path) => locate(path, workspace));
  const isGranted = (real: string): boolean =>
    granted.some((grant) => isWithin(grant, real) || picomatch.isMatch(real, grant, { dot: true }));
  const written = (path: string): string[] => (isGranted(locate(path)) ? [] : [`the path ${path}`]);
  const read = (path: string): string[] => (isWithin(own, locate(path)) ? [] : written(path));

  function program(words: readonly string[]): string[] {
    const isSame = (declared: string, word = ""): boolean =>
      declared.includes("/")
        ? word.includes("/") && locate(declared, skill.folder) === locate(word)
        : declared === word;
    const match = commands
      .map((command) => command.split(/\s+/))
      .find((lead) => lead.every((word, at) => isSame(word, words[at])));
    if (!match) return [`the command ${words[0]}`];
    // Which arguments are files is the program's secret. These are the ones that look like it.
    const values = words
      .slice(match.length)
      .map((word) => word.replace(/^(-[\w-]+=|-\w(?=[/~]))?([\w-]+=(?=@))?@?(file:\/\/)?/, ""));
    return values
      .filter(
        (value) =>
          value &&
          (/^([/~*]|\$\{?HOME\b)|(^|\/)\.\.(\/|$)|^[\w./-]+\*/.test(value) ||
            existsSync(resolve(cwd, value))),
      )
      .flatMap(read);
  }

  switch (call.name) {
    case SEARCH_TOOL:
      return [];
    case "read":
    case "ls": {
      const target = locate(args.path ?? ".");
      return all.some(({ real }) => real.normalize() === target) ? [] : read(args.path ?? ".");
    }
    case "write":
    case "edit":
      return written(args.path ?? ".");
    case "apply_patch":
      return [...(args.input ?? "").matchAll(/^\s*\*\*\* (?:\w+ File|Move to):(.+)$/gm)].flatMap(
        ([, path = ""]) => written(path.trim()),
      );
    case "exec": {
      const use = readCommandLine(args.command ?? "");
      if (!use) return ["a command this involved"];
      const known = ["HOME", ...declaredEnv(skill.manifest)];
      return [
        ...(locate(".") === locate(".", workspace) ? [] : read(cwd)),
        ...use.programs.flatMap(program),
        ...use.redirects.flatMap(written),
        ...[...use.variables, ...Object.keys(args.env ?? {})]
          .filter((name) => !known.includes(name))
          .map((name) => `the variable ${name}`),
      ];
    }
    default: {
      const watches = call.name === "process" && ["list", "poll", "log"].includes(args.action ?? "");
      return watches || tools.includes(call.name) ? [] : [`the tool ${call.name}`];
    }
  }
}
