import type { Command } from "commander";
import { AGENT_FLAG, action, parseNumber, withDefault } from "../action.js";
import { paint } from "../terminal/output.js";

type AgentFlag = { agent?: string };
type Status = { files: number; chunks: number; provider: string; warnings: string[] };

export function define(memory: Command): void {
  withDefault(memory, "status", "Count the notes, and name any that cannot be read", (status) =>
    action<AgentFlag & { deep?: boolean }>(
      status.option(...AGENT_FLAG).option("--deep", "also try the embeddings endpoint, with one word"),
      "memory status",
      async ({ gateway, flags }) =>
        report(await gateway.request("memory.status", { agentId: flags.agent, deep: flags.deep })),
    ),
  );

  action<AgentFlag & { maxResults?: number; minScore?: number; sessions?: boolean }>(
    memory
      .command("search <query...>")
      .description("Search an agent's notes")
      .option(...AGENT_FLAG)
      .option("--max-results <count>", "at most this many", parseNumber)
      .option("--min-score <score>", "from 0 to 1, relative to the best result", parseNumber)
      .option("--sessions", "its past private sessions too"),
    'memory search "배포 언제 해?"',
    async ({ gateway, args, flags: { agent, maxResults, minScore, sessions } }) => {
      const corpus = sessions ? "all" : "memory";
      const found = await gateway.request("memory.search", {
        agentId: agent,
        query: args.join(" "),
        maxResults,
        minScore,
        corpus,
      });
      const hits = found.results.map(
        (hit) => `${paint("dim", `${hit.citation} (${hit.score})`)}\n${hit.snippet}`,
      );
      return {
        json: found,
        text: [hits.join("\n\n") || "No matches.", ...(found.warnings ?? [])].join("\n"),
      };
    },
  );

  action<AgentFlag & { force?: boolean }>(
    memory
      .command("index")
      .description("Read every note, and embed those that lack vectors")
      .option(...AGENT_FLAG)
      .option("--force", "embed all of them again"),
    "memory index",
    async ({ gateway, flags }) =>
      report(await gateway.request("memory.index", { agentId: flags.agent, force: flags.force })),
  );
}

function report(status: Status): { json: Status; text: string } {
  const method = status.provider === "none" ? "keywords" : "keywords and embeddings";
  const lines = [
    `Notes: ${status.files}`,
    `Chunks: ${status.chunks}`,
    `Search: ${method}`,
    ...status.warnings,
  ];
  return { json: status, text: lines.join("\n") };
}
