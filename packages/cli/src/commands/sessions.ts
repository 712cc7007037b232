import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { AGENT_FLAG, action, parseNumber, withDefault } from "../action.js";
import type { Gateway } from "../gateway.js";
import { describeEntry } from "../terminal/entries.js";
import { paint } from "../terminal/output.js";
import { ago, clip, table } from "../terminal/table.js";
import { defineUpkeep } from "./sessions-upkeep.js";
import { warnOfUnmigrated } from "./shared/config-warnings.js";
import { attachmentIdsIn, exportAttachments } from "./shared/export-attachments.js";

interface Flags {
  agent?: string;
  sessionId?: string;
}

export function define(sessions: Command): void {
  withDefault(sessions, "list", "List sessions, newest first", defineList);

  const about = (name: string, summary: string): Command =>
    sessions
      .command(name)
      .description(summary)
      .option(...AGENT_FLAG)
      .option("--session-id <id>", "in place of a key");
  const which = (
    key: string | undefined,
    { agent, sessionId }: Flags,
  ): { agentId?: string; key?: string } => ({
    agentId: agent,
    key: sessionId === undefined ? key : `session:${sessionId}`,
  });

  const show = about("show [key]", "Print a conversation, by its key or id").option(
    "--limit <entries>",
    "how far back to go",
    parseNumber,
  );
  action<Flags & { limit?: number }>(show, "sessions show main", async ({ gateway, args: [key], flags }) => {
    const { agent: agentId, limit, sessionId = key ?? "" } = flags;
    const session = await gateway
      .request("sessions.get", { ...which(key, flags), limit })
      .catch((error: unknown) =>
        gateway
          .request("sessions.archives.get", { agentId, sessionId, limit })
          .catch(() => Promise.reject(error)),
      );
    const lines = session.entries.flatMap(({ entry }) => describeEntry(entry, { streamed: false }) ?? []);
    const head = `${"path" in session ? "Archive" : session.sessionKey} (${session.sessionId})${session.hasMore ? "; raise --limit to see earlier entries" : ""}`;
    return { json: session, text: [paint("dim", head), ...lines].join("\n") };
  });

  const archives = sessions
    .command("archives")
    .description("List deleted and reset sessions, which `sessions show` reads by their id")
    .option(...AGENT_FLAG);
  action<Flags>(archives, "sessions archives", async ({ gateway, flags }) => {
    const result = await gateway.request("sessions.archives.list", { agentId: flags.agent });
    const rows = result.archives.map((one) => [
      one.sessionId,
      one.agentId,
      one.reason,
      ago(Date.now() - one.archivedAt),
    ]);
    return {
      json: result,
      text: rows.length > 0 ? table(["Session", "Agent", "Why", "When"], rows) : "No archives.",
    };
  });

  const out = about("export [key]", "Print a session's JSONL, exactly as stored").option(
    "-o, --output <file>",
    "write it to a file, and its attachments to a folder beside that",
  );
  action<Flags & { output?: string }>(
    out,
    "sessions export main -o main.jsonl",
    async ({ gateway, args: [key], flags }) => {
      const attachments = new Map<string, string>();
      const pages = linesOf(gateway, which(key, flags), attachments);
      if (flags.output) {
        await writeFile(flags.output, pages, { mode: 0o600 });
        const folder = attachments.size > 0 ? `${flags.output}.attachments` : undefined;
        if (folder) await exportAttachments(gateway, attachments, folder);
        const text = `Wrote ${flags.output}${folder ? ` and ${folder}` : ""}`;
        return { json: { ok: true, path: flags.output, attachments: folder }, text };
      }
      const entries: unknown[] = [];
      for await (const page of pages) {
        if (flags.json) for (const line of page.split("\n")) line.trim() && entries.push(JSON.parse(line));
        else process.stdout.write(page);
      }
      return { json: entries, text: "" };
    },
  );

  const fork = about("fork [key]", "Copy a session, to take it another way").option(
    "--to <key>",
    "a key for the copy",
  );
  action<Flags & { to?: string }>(
    fork,
    "sessions fork main --to experiment",
    async ({ gateway, args: [key], flags }) => {
      const copy = await gateway.request("sessions.fork", { ...which(key, flags), to: flags.to });
      return {
        json: copy,
        text: `Forked to ${copy.sessionId}.\nNext: \`openclaw chat --session-key ${copy.key}\`.`,
      };
    },
  );

  action<Flags>(
    about("compact [key]", "Summarise a session's older history"),
    "sessions compact main",
    async ({ gateway, args: [key], flags }) => {
      const result = await gateway.request("sessions.compact", which(key, flags));
      const text = result.compacted
        ? `Compacted from about ${result.tokensBefore} to ${result.tokensAfter} tokens.`
        : "There is nothing to compact yet.";
      return { json: result, text };
    },
  );

  const remove = about("delete [key]", "Delete a session, keeping an archive until cleanup").option(
    "-y, --yes",
    "has no effect: nothing is asked",
  );
  action<Flags>(remove, "sessions delete experiment", async ({ gateway, args: [key], flags }) => {
    if (!key && !flags.sessionId) throw new Error("Name the session to delete, by its key or id.");
    const result = await gateway.request("sessions.delete", which(key, flags));
    return {
      json: result,
      text: `Deleted ${result.key}. Its transcript stays as the archive ${result.sessionId} until \`sessions cleanup\`.`,
    };
  });

  defineUpkeep(sessions);
}

function defineList(list: Command): void {
  list
    .option(...AGENT_FLAG)
    .option("--all-agents", "those of every agent")
    .option("--active <minutes>", "only those used this lately", parseNumber)
    .option("--search <text>", "only those with this in their key, label or first message")
    .option("--limit <count>", "at most this many", parseNumber);
  action<Flags & { allAgents?: boolean; active?: number; limit?: number; search?: string }>(
    list,
    "sessions --active 60",
    async ({ gateway, flags }) => {
      const agentId = flags.allAgents
        ? undefined
        : (flags.agent ?? (await gateway.request("agents.list", {})).defaultId);
      const result = await gateway.request("sessions.list", {
        agentId,
        activeMinutes: flags.active,
        limit: flags.limit,
        search: flags.search,
      });
      const rows = result.sessions.map((row) => [
        row.key,
        ago(row.ageMs),
        row.totalTokens,
        row.model,
        row.problem ?? clip(row.label ?? row.title ?? "", 40),
      ]);
      if (rows.length === 0) await warnOfUnmigrated(gateway);
      const more = result.hasMore
        ? `\n${result.count} of ${result.totalCount}. Raise --limit to see more.`
        : "";
      return {
        json: result,
        text:
          rows.length > 0
            ? table(["Session", "Updated", "Tokens", "Model", "Title"], rows) + more
            : "No sessions.",
      };
    },
  );
}

/** Notes in `attachments` the id of each that it passes, with its agent. */
async function* linesOf(
  gateway: Gateway,
  session: { agentId?: string; key?: string },
  attachments: Map<string, string>,
): AsyncGenerator<string> {
  let after: number | undefined;
  do {
    const page = await gateway.request("sessions.files.export", { ...session, after });
    for (const id of page.lines.flatMap(attachmentIdsIn)) attachments.set(id, page.agentId);
    yield page.lines.map((line) => `${line}\n`).join("");
    after = page.next;
  } while (after !== undefined);
}
