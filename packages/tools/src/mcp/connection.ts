import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import { type CallToolResult, ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { messageOf, OpenClawError, type ToolResult, type ToolSpec } from "@openclaw/core";
import type { McpServerConfig } from "../config.js";
import { toolResult } from "./results.js";
import { type Surroundings, transportFor, withoutSecrets } from "./transport.js";

const MAX_PAGES = 100;

export interface Connection {
  tools: ToolSpec[];
  /** False once the server has gone, or no longer knows this session. */
  readonly alive: boolean;
  call(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<ToolResult>;
  close(): Promise<void>;
}

export async function connect(
  config: McpServerConfig,
  around: Surroundings,
  signal: AbortSignal,
): Promise<Connection> {
  const client = new Client({ name: "openclaw", version: "1" });
  let stderr = "";
  let alive = true;
  client.onclose = () => {
    alive = false;
  };
  const failure = (error: unknown): OpenClawError => {
    const cause = (error as Error).cause;
    const text = [messageOf(error), cause && messageOf(cause), stderr.trim()].filter(Boolean).join(": ");
    return new OpenClawError("mcp_failed", withoutSecrets(text, config).slice(0, 600));
  };

  try {
    const transport = transportFor(config, around);
    if (transport instanceof StdioClientTransport) {
      // Unread, the pipe would fill up and stall the server.
      transport.stderr?.on("data", (chunk) => {
        stderr = (stderr + chunk).slice(-4000);
      });
    }
    const options = { timeout: config.connectionTimeoutMs ?? 30_000, signal };
    await client.connect(transport, options);
    return {
      tools: await listTools(client, options),
      get alive() {
        return alive;
      },
      async call(name, args, signal) {
        stderr = "";
        // The SDK never removes its listener, and would cancel finished requests when the turn is aborted.
        const own = new AbortController();
        const abort = (): void => own.abort(signal.reason);
        signal.throwIfAborted();
        signal.addEventListener("abort", abort);
        try {
          const options = { signal: own.signal, timeout: config.requestTimeoutMs ?? 60_000 };
          return toolResult(
            (await client.callTool({ name, arguments: args }, undefined, options)) as CallToolResult,
          );
        } catch (error) {
          if (!(error instanceof McpError) || error.code === ErrorCode.ConnectionClosed) alive = false;
          throw failure(error);
        } finally {
          signal.removeEventListener("abort", abort);
        }
      },
      close: () => client.close(),
    };
  } catch (error) {
    await client.close();
    throw failure(error);
  }
}

async function listTools(client: Client, options: RequestOptions): Promise<ToolSpec[]> {
  const tools: ToolSpec[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < MAX_PAGES && client.getServerCapabilities()?.tools; page++) {
    const listed = await client.listTools({ cursor }, options);
    for (const { name, description = "", inputSchema, execution } of listed.tools) {
      // A tool that only runs as a long-lived task cannot answer a plain call.
      if (execution?.taskSupport === "required") continue;
      const { $schema: _, ...parameters } = inputSchema;
      tools.push({ name, description, parameters: { properties: {}, ...parameters } });
    }
    cursor = listed.nextCursor;
    if (!cursor) break;
  }
  return tools;
}
