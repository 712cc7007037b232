import { basename, posix } from "node:path";
import { decodeText, NOT_UTF8 } from "@openclaw/internal";
import { auditTree } from "../audit/audit.js";
import { splitFrontMatter } from "../format/front-matter.js";
import { MAX_SKILL_BYTES, type Manifest } from "../format/manifest.js";
import { parseSkill } from "../format/parse.js";
import { readFolder, skillFolder } from "../tree/folder.js";
import { skillFileOf, type Tree } from "../tree/tree.js";

export interface LintProblem {
  file: string;
  line: number;
  level: "error" | "warning";
  message: string;
}

export interface Lint {
  /** False when there is an error. */
  ok: boolean;
  problems: LintProblem[];
}

const MAX_DESCRIPTION = 1024;

/** What would keep a skill from loading or installing here, or trip a stricter reader elsewhere. */
export async function lintFolder(path: string): Promise<Lint> {
  const problems: LintProblem[] = [];
  const folder = await skillFolder(path);
  const tree = await readFolder(folder, (file) =>
    problems.push({
      file,
      line: 1,
      level: "error",
      message: "A link cannot be installed. Copy the file in.",
    }),
  );
  const file = skillFileOf(tree) ?? "SKILL.md";
  const data = tree.get(file)?.data;
  const text = data && decodeText(data);
  const add = (level: LintProblem["level"], line: number, message: string): void =>
    void problems.push({ file, line, level, message });

  if (!data) add("error", 1, "The file is missing. Start one with `openclaw skills new`.");
  else if (data.length > MAX_SKILL_BYTES)
    add("error", 1, `It is over ${MAX_SKILL_BYTES} bytes. Move reference text into files beside it.`);
  else if (text === undefined) add("error", 1, `It cannot be used: ${NOT_UTF8}.`);
  else {
    const { manifest, flaws } = parseSkill(text, basename(folder));
    for (const { serious, line, message } of flaws) add(serious ? "error" : "warning", line, message);
    if (file !== "SKILL.md") add("warning", 1, "Rename the file to SKILL.md.");
    for (const [line, message] of manifest ? advise(manifest, text, basename(folder)) : [])
      add("warning", line, message);
    for (const [line, target] of brokenLinks(text, tree))
      add("warning", line, `${target} is not in the skill's folder.`);
  }
  for (const { severity, rule, text, ...place } of auditTree(tree).findings)
    problems.push({
      ...place,
      level: severity === "block" ? "error" : "warning",
      message: `The audit stops at this (${rule}): ${text}`,
    });
  return { ok: problems.every(({ level }) => level !== "error"), problems };
}

function* advise(
  { name, description, requires, commandTool }: Manifest,
  text: string,
  folder: string,
): Generator<[number, string]> {
  const { header = [], firstLine, body } = splitFrontMatter(text);
  const find = (pattern: RegExp): number => header.findIndex((line) => pattern.test(line));
  const lineOf = (pattern: RegExp): number => firstLine + Math.max(0, find(pattern));
  const formerName = /\b(clawdbot|moltbot|clawdis)["']?\s*:/;
  if (name !== folder.normalize())
    yield [lineOf(/^name/), `The name differs from the folder's, "${folder}". Make them the same.`];
  if (/[\s\p{Lu}]/u.test(name))
    yield [lineOf(/^name/), "Use lower case and hyphens in the name, since it is also a command."];
  if (description.length > MAX_DESCRIPTION)
    yield [
      lineOf(/^description/),
      `Shorten the description to ${MAX_DESCRIPTION} characters: it is sent with every request.`,
    ];
  if (description.startsWith("TODO"))
    yield [lineOf(/^description/), "Write the description: it is all that the model chooses by."];
  if (find(formerName) >= 0)
    yield [lineOf(formerName), "Put the metadata under `openclaw`; this is a former name."];
  if (find(/^command-dispatch/) >= 0 && !commandTool)
    yield [lineOf(/^command-dispatch/), "Set `command-dispatch: tool` together with `command-tool`."];
  if (!body.trim() && !commandTool)
    yield [firstLine + header.length, "Add instructions below the front matter."];
  for (const os of requires.os.filter((name) => !["darwin", "linux", "win32"].includes(name)))
    yield [lineOf(/\bos\b/), `"${os}" is not a platform. Use darwin, linux or win32.`];
}

function* brokenLinks(text: string, tree: Tree): Generator<[number, string]> {
  const paths = [...tree.keys()];
  for (const [index, line] of text.normalize().split("\n").entries())
    for (const [, target = ""] of line.matchAll(/(?:\{baseDir\}\/|\]\((?=[\w./-]+\)))([\w./-]*\w)/g)) {
      const wanted = posix.normalize(target);
      if (!paths.some((path) => path === wanted || path.startsWith(`${wanted}/`))) yield [index + 1, target];
    }
}
