import { isUtf8 } from "node:buffer";
import { readFolder, skillFolder } from "../tree/folder.js";
import type { Tree } from "../tree/tree.js";
import { hiddenIn, visible, withoutInvisible } from "./hidden.js";
import { RULES } from "./rules.js";

export interface Finding {
  /** Relative to the skill's folder. */
  file: string;
  line: number;
  rule: string;
  severity: "review" | "block";
  /** The line itself, shortened, with invisible characters spelt out. */
  text: string;
}

export interface Audit {
  verdict: "clean" | "review" | "block";
  findings: Finding[];
}

/** ELF, Mach-O, Windows and WebAssembly programs, then zip, gzip, 7z and rar. */
const OPAQUE = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a|0061736d|504b0304|1f8b|377abcaf|52617221)/;
const MAX_FINDINGS = 200;
const EXCERPT = 300;

export async function auditFolder(path: string): Promise<Audit> {
  const links: Finding[] = [];
  const tree = await readFolder(await skillFolder(path), (file) =>
    links.push({
      file: visible(file),
      line: 1,
      rule: "link",
      severity: "block",
      text: "A link or a special file.",
    }),
  );
  return auditTree(tree, links);
}

/** `known` are findings from elsewhere, which count towards the verdict. */
export function auditTree(tree: Tree, known: readonly Finding[] = []): Audit {
  const all = [...known, ...[...tree].flatMap(([file, { data }]) => auditFile(file, data))];
  const grave = all.filter(({ severity }) => severity === "block");
  const findings = [...grave, ...all.filter(({ severity }) => severity === "review")].slice(0, MAX_FINDINGS);
  return { verdict: findings[0]?.severity ?? "clean", findings };
}

function auditFile(file: string, data: Buffer): Finding[] {
  const findings: Finding[] = [];
  const isText = isUtf8(data) || /\.(md|txt)$/i.test(file);
  if ((!isText || data.includes(0)) && OPAQUE.test(data.subarray(0, 4).toString("hex")))
    findings.push({
      file,
      line: 1,
      rule: "opaque-file",
      severity: "review",
      text: "A program or an archive, which cannot be read here.",
    });

  // A shell runs a script that has stray bytes in it, so no file is passed over for looking binary.
  for (const { line, text } of logicalLines(new TextDecoder().decode(data))) {
    const plain = withoutInvisible(text).replace(/ {2,}/g, " ");
    const hidden = isText && hiddenIn(text);
    if (hidden)
      findings.push({
        file,
        line,
        rule: "hidden-unicode",
        severity: hidden,
        text: excerpt(visible(text), /<U\+/),
      });
    const broken = RULES.filter(({ all }) => all.every((pattern) => pattern.test(plain)));
    for (const { name, severity, all } of broken.filter((rule, at) => rule.name !== broken[at - 1]?.name))
      findings.push({ file, line, rule: name, severity, text: excerpt(plain, all.at(-1)) });
  }
  return findings;
}

/** Joins a command that goes on after `\`, `|` or `&&`, and numbers it by its first line. */
function* logicalLines(text: string): Generator<{ line: number; text: string }> {
  let parts: string[] = [];
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const isTableRow = line.trimStart().startsWith("|");
    const goesOn = line.endsWith("\\") || (!isTableRow && /(\||&&)$/.test(line.trimEnd()));
    parts.push(line.endsWith("\\") ? line.slice(0, -1) : line);
    if (goesOn && index < lines.length - 1) continue;
    yield { line: index + 2 - parts.length, text: parts.join("") };
    parts = [];
  }
}

function excerpt(line: string, around: RegExp | undefined): string {
  const text = line.trim();
  if (text.length <= EXCERPT) return text;
  const start = Math.max(0, (around?.exec(text)?.index ?? 0) - EXCERPT / 3);
  return `${start > 0 ? "…" : ""}${text.slice(start, start + EXCERPT)}…`;
}
