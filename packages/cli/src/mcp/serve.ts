import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { textOf } from "@openclaw/core";
import { shorten } from "@openclaw/internal";
import * as z from "zod";
import { type Gateway, SHIPPED } from "../gateway.js";

const MESSAGE_CHARS = 8000;
const READS = { readOnlyHint: true };

export interface ServeFlags {
  agent?: string;
  allowAsk?: boolean;
  allowMessage?: boolean;
  allowApprove?: boolean;
}

/** Serves one agent over stdio, until the client leaves. */
export async function serve(gateway: Gateway, flags: ServeFlags): Promise<void> {
  const { defaultId, agents } = await gateway.request("agents.list", {});
  const agentId = flags.agent ?? defaultId;
  if (!agents.some(({ id }) => id === agentId))
    throw new Error(`No agent "${agentId}". Known agents: ${agents.map(({ id }) => id).join(", ")}.`);
  const mcp = new McpServer({ name: "openclaw", version: SHIPPED.version });
  const from = (): string => mcp.server.getClientVersion()?.name ?? "";
  offerReading(mcp, gateway, agentId);

  if (flags.allowAsk) {
    const own = crypto.randomUUID();
    const mayApprove =
      flags.allowApprove && (await import("./approvals.js")).relayQuestions(mcp.server, gateway);
    const inputSchema = {
      message: z.string(),
      conversation: z
        .string()
        .optional()
        .describe("A name to go on under later. By default, this connection's own."),
    };
    const description = "Ask this agent something, and wait for its reply.";
    mcp.registerTool(
      "ask",
      { description, inputSchema },
      async ({ message, conversation = own }, { signal }) => {
        const sessionKey = `agent:${agentId}:mcp:${conversation}`.toLowerCase();
        const runId = crypto.randomUUID();
        const abort = (): void => void gateway.request("chat.abort", { sessionKey, runId }).catch(() => {});
        const onAccepted = (): void => (signal.aborted ? abort() : signal.addEventListener("abort", abort));
        if (mayApprove) await mayApprove(sessionKey);
        const params = { agentId, from: from(), message, conversation, idempotencyKey: runId };
        return said((await gateway.request("callers.ask", params, { onAccepted })).text);
      },
    );
  }
  if (flags.allowMessage)
    mcp.registerTool(
      "message_owner",
      {
        description: "Send a message to the chat of this agent's owner.",
        inputSchema: { message: z.string() },
      },
      async ({ message }) => said(await gateway.request("callers.tell", { agentId, from: from(), message })),
    );

  const left = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  await mcp.connect(new StdioServerTransport());
  await left;
  await mcp.close();
}

function offerReading(mcp: McpServer, gateway: Gateway, agentId: string): void {
  const limit = z.int().min(1).max(200).optional();
  mcp.registerTool(
    "memory_search",
    {
      description: "Search this agent's notes.",
      inputSchema: { query: z.string(), maxResults: limit },
      annotations: READS,
    },
    async (search) => said(await gateway.request("memory.search", { agentId, ...search })),
  );
  mcp.registerTool(
    "sessions_list",
    {
      description: "List this agent's sessions, newest first, or those that mention some words.",
      inputSchema: { search: z.string().optional(), limit },
      annotations: READS,
    },
    async ({ search, limit = 20 }) => {
      const { sessions } = await gateway.request("sessions.list", {
        agentId,
        search,
        limit,
        searchMessages: true,
      });
      return said(
        sessions.map(({ key, sessionId, label, title, updatedAt }) => ({
          sessionKey: key,
          sessionId,
          label,
          title,
          updatedAt,
        })),
      );
    },
  );
  mcp.registerTool(
    "sessions_history",
    {
      description:
        "Read what was said in a session, by its key or id. To read further back, pass on `before`.",
      inputSchema: { sessionKey: z.string().default("main"), limit, before: z.int().optional() },
      annotations: READS,
    },
    async ({ sessionKey: key, limit = 100, before }) => {
      // A full key names its own agent, which has to be the one that is served.
      if (/^agent:/i.test(key.trim()) && !key.trim().toLowerCase().startsWith(`agent:${agentId}:`))
        throw new Error(`Only the sessions of the agent ${agentId} can be read here.`);
      const { entries, hasMore } = await gateway.request("sessions.get", { agentId, key, limit, before });
      const messages = entries.flatMap(({ entry }) => {
        const text = (entry.type === "user" || entry.type === "assistant") && textOf(entry.content);
        return text ? { role: entry.type, text: shorten(text, MESSAGE_CHARS), time: entry.time } : [];
      });
      return said({ messages, before: hasMore ? entries[0]?.seq : undefined });
    },
  );
}

function said(value: unknown): CallToolResult {
  return { content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }] };
}
