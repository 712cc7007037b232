import { type Command, Option } from "commander";
import { action, type Output, parseNumber } from "../action.js";
import type { Result } from "../gateway.js";
import { note } from "../terminal/output.js";
import { confirm, isInteractive } from "../terminal/questions.js";
import { clip, table } from "../terminal/table.js";
import { closingText, detailsText, type Outcome } from "./skills-text.js";

interface Flags {
  agent?: string;
  version?: string;
  yes?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

type Results = Result<"skills.install">;

export function defineInstalling(skills: Command): void {
  const add = (usage: string, summary: string): Command =>
    skills
      .command(usage)
      .description(summary)
      .option("--agent <id>", "in this agent's workspace, not for all agents")
      .addOption(new Option("--global", "for all agents (the default)").conflicts("agent"));
  const changing = (command: Command): Command =>
    command
      .option("--version <version>", "a release, or a git ref")
      .option("-y, --yes", "accept findings for review, and wider permissions")
      .option("--force", "replace what is there, local edits included")
      .option("--dry-run", "show what would happen");

  const search = skills
    .command("search <query...>")
    .description("Search the ClawHub registry")
    .option("--limit <n>", "at most this many", parseNumber);
  action<{ limit?: number }>(search, "skills search calendar", async ({ gateway, args, flags }) => {
    const found = await gateway.request("skills.search", { query: args.join(" "), limit: flags.limit });
    const rows = found.results.map(({ installRef, version, summary = "" }) => [
      installRef,
      version,
      clip(summary, 70),
    ]);
    return {
      json: found,
      text: rows.length > 0 ? table(["Skill", "Version", "Summary"], rows) : "Nothing found.",
    };
  });

  action<Flags & { as?: string }>(
    changing(
      add("install [source]", "Install from ClawHub, git, an archive or a folder, or restore from the lock"),
    ).option("--as <slug>", "the folder to install into"),
    "skills install @owner/calendar",
    ({ gateway, args: [ref], flags: { agent, ...flags } }) =>
      settle(flags, "Nothing in the lock is missing.", (answer) =>
        gateway.request("skills.install", { ...flags, ...answer, agentId: agent, ref, cwd: process.cwd() }),
      ),
  );

  action<Flags & { all?: boolean }>(
    changing(add("update [slug]", "Update from where it came, showing the diff")).option(
      "--all",
      "every skill in the lock",
    ),
    "skills update --all",
    ({ gateway, args: [slug], flags: { agent, ...flags } }) =>
      settle(flags, "No skills are installed there.", (answer) =>
        gateway.request("skills.update", { ...flags, slug, ...answer, agentId: agent }),
      ),
  );

  action<Flags>(
    add("outdated", "List installed skills that have a newer version"),
    "skills outdated",
    async ({ gateway, flags }) => {
      const result = await gateway.request("skills.outdated", { agentId: flags.agent });
      const rows = result.skills
        .filter(({ outdated }) => outdated)
        .map(({ slug, installed, latest }) => [
          slug,
          installed,
          latest === installed ? "changed files" : latest,
        ]);
      const errors = result.skills.flatMap(({ slug, error }) => (error ? `${slug}: ${error}` : []));
      const lines = [...(rows.length > 0 ? [table(["Skill", "Installed", "Latest"], rows)] : []), ...errors];
      return {
        json: result,
        text: lines.join("\n") || "Everything is up to date.",
        failed: errors.length > 0,
      };
    },
  );

  action<Flags>(
    add("uninstall <slug>", "Remove an installed skill").option("--force", "even if it has local edits"),
    "skills uninstall calendar",
    async ({ gateway, args: [slug = ""], flags }) => {
      const removed = await gateway.request("skills.uninstall", {
        agentId: flags.agent,
        slug,
        force: flags.force,
      });
      return { json: removed, text: `Removed ${removed.path}` };
    },
  );
}

/** Sends the request, and again for each skill that needs approval and gets it at the terminal. */
async function settle(
  flags: Flags,
  ifNone: string,
  send: (answer?: { slug: string; approve: string }) => Promise<Results>,
): Promise<Output> {
  const { results: first, errors } = await send();
  const results: Outcome[] = [];
  const lines: string[] = [];
  for (const outcome of first) {
    const asks = outcome.status === "needs-approval" && isInteractive() && !flags.dryRun;
    if (asks) note(detailsText(outcome).join("\n"));
    else lines.push(...detailsText(outcome));
    const agreed =
      asks &&
      (await confirm(`Go ahead with ${outcome.slug}?`, "--yes").then(
        () => true,
        () => false,
      ));
    const last = agreed
      ? await send({ slug: outcome.slug, approve: outcome.fingerprint })
      : { results: [outcome], errors: [] };
    results.push(...last.results);
    errors.push(...last.errors);
    lines.push(...last.results.map(closingText));
  }
  lines.push(...errors.map(({ slug, message }) => `${slug}: ${message}`));
  const ok =
    errors.length === 0 && results.every(({ status }) => status !== "blocked" && status !== "needs-approval");
  return { json: { ok, results, errors }, text: lines.join("\n") || ifNone, failed: !ok };
}
