import type { Result } from "../gateway.js";
import { paint } from "../terminal/output.js";
import { clip, table } from "../terminal/table.js";

type Report = Result<"skills.status">;
type Skill = Report["skills"][number];
export type Outcome = Result<"skills.install">["results"][number];

export function listText({ skills, problems }: Report, verbose = false): string {
  const heads = ["Skill", "Status", "Source", verbose ? "Path" : "Description"];
  const rows = skills.map((skill) => [
    clip(skill.name, 40),
    stateOf(skill),
    skill.source.replace("openclaw-", ""),
    verbose ? skill.path : clip(skill.description, 60),
  ]);
  const notes = skills.flatMap((skill) => notesOn(skill).map((text) => `${skill.name}: ${text}`));
  const below = [...notes, ...problems.map(({ path, reason }) => `${path}: ${reason}`)];
  return [
    rows.length > 0 ? table(heads, rows) : "No skills.",
    ...(below.length > 0 ? ["", ...below] : []),
  ].join("\n");
}

export function checkText({ skills, problems }: Report): string {
  const explain = (title: string, notes: string[]): string[] =>
    notes.length > 0 ? ["", paint("bold", title), ...notes.map((text) => `  ${text}`)] : [];
  return [
    `${skills.filter(({ eligible }) => eligible).length} of ${skills.length} skills are ready.`,
    ...skills.flatMap((skill) => explain(`${skill.name} (${stateOf(skill)})`, notesOn(skill))),
    ...problems.flatMap(({ path, reason }) => explain(path, [reason])),
  ].join("\n");
}

export function infoText(skill: Skill): string {
  const lists = (label: string, groups: object = {}): string[] =>
    Object.entries(groups).flatMap(([kind, names]) =>
      names.length > 0 ? `${label} ${kind}: ${names.join(", ")}` : [],
    );
  return [
    `${paint("bold", skill.name)} (${stateOf(skill)})`,
    skill.description,
    "",
    `Source: ${skill.source}`,
    `Path: ${skill.path}`,
    ...(skill.homepage ? [`Homepage: ${skill.homepage}`] : []),
    ...lists("Requires", skill.requirements),
    ...lists("May use", skill.permissions),
    ...notesOn(skill),
  ].join("\n");
}

function stateOf({ eligible, disabled, blockedByAllowlist }: Skill): string {
  return eligible ? "ready" : disabled ? "off" : blockedByAllowlist ? "not allowed" : "needs setup";
}

function notesOn({ advice, shadows }: Skill): string[] {
  return [...advice, ...shadows.map((path) => `It shadows ${path}. Rename one of them to use both.`)];
}

export function auditText({ verdict, findings }: Outcome["audit"]): string {
  return [
    verdict === "clean"
      ? "Audit: clean (a heuristic, not a guarantee)"
      : paint(verdict === "block" ? "red" : "yellow", `Audit: ${verdict}`),
    ...findings.map(
      ({ file, line, rule, severity, text }) => `  ${file}:${line} ${rule} (${severity})\n    ${text}`,
    ),
  ].join("\n");
}

/** What a person should see before saying yes. */
export function detailsText({ status, audit, needs, changes, concerns }: Outcome): string[] {
  if (status === "unchanged") return [];
  if (status === "blocked") return [auditText(audit)];
  const marked = needs.map((need) => `${changes?.added.includes(need) ? "+" : " "} ${need}`);
  return [
    ...(changes?.diff ? [changes.diff] : []),
    needs.length > 0 ? "It may use:" : "It declares that it needs nothing.",
    ...marked,
    ...(changes?.removed ?? []).map((need) => `- ${need}`),
    auditText(audit),
    ...concerns.map(({ text }) => paint("yellow", text)),
  ];
}

export function closingText({ slug, status, path, version, concerns }: Outcome): string {
  const name = version ? `${slug} ${version.replace(/^([\da-f]{7})[\da-f]{33}$/, "$1")}` : slug;
  const flags = [...new Set(concerns.map(({ option }) => `--${option}`))].join(" ");
  return {
    installed: `Installed ${name} -> ${path}`,
    updated: `Updated ${name} -> ${path}`,
    unchanged: `${name} is up to date in ${path}`,
    ready: `Would install ${name} -> ${path}`,
    "needs-approval": `Nothing was changed for ${slug}. Add ${flags} to go ahead.`,
    blocked: `${slug} was blocked by the audit. Nothing was installed or run.`,
  }[status];
}
