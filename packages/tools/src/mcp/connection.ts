import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  type CallToolResult,
  ErrorCode,
  McpError,
  PromptListChangedNotificationSchema,
  ToolListChangedNotificationSchema,
  ToolSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { messageOf, OpenClawError, type ToolResult, type ToolSpec } from "@openclaw/core";
import * as z from "zod";
import { DEFAULTS, type McpServerConfig } from "../config.js";
import { needsSignIn } from "./oauth.js";
import { type Prompt, promptSchema } from "./prompts.js";
import { callResourceTool, RESOURCE_TOOLS } from "./resources.js";
import { describe, toolResult } from "./results.js";
import { type Surroundings, transportFor, withoutSecrets } from "./transport.js";

const MAX_PAGES = 100;

/** The SDK's own schema would refuse the whole page for one bad tool. */
const pageSchema = z.object({
  tools: z.array(z.looseObject({ inputSchema: z.looseObject({}).catch({}) }).catch({ inputSchema: {} })),
  nextCursor: z.string().nullish(),
});

export interface Listing {
  tools: ToolSpec[];
  /** The names of tools whose description is not valid. */
  invalid: string[];
  prompts: Prompt[];
}

/** The server had ended the session, and so did not run the call. */
export class SessionForgotten extends Error {}

export interface Connection {
  /** As the server last announced them. */
  listing(): Promise<Listing>;
  /** False once the server has gone, or no longer knows this session. */
  readonly alive: boolean;
  call(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<ToolResult>;
  /** The text of a prompt. */
  prompt(name: string, args: Record<string, string>): Promise<string>;
  close(): Promise<void>;
}

export async function connect(
  server: string,
  config: McpServerConfig,
  around: Surroundings,
  signal: AbortSignal,
  onListing: (listing: Listing) => Promise<void>,
): Promise<Connection> {
  const client = new Client({ name: "openclaw", version: "1" });
  let stderr = "";
  let alive = true;
  client.onclose = () => {
    alive = false;
  };
  const failure = (error: unknown): OpenClawError => {
    if (OpenClawError.is(error)) return error;
    const hasOwnToken = Object.keys(config.headers ?? {}).length > 0;
    if ((error as { code?: unknown }).code === 401 && !hasOwnToken) return needsSignIn(server);
    const cause = (error as Error).cause;
    const text = [messageOf(error), cause && messageOf(cause), stderr.trim()].filter(Boolean).join(": ");
    return new OpenClawError("mcp_failed", withoutSecrets(text, config).slice(0, 600));
  };

  try {
    const transport = transportFor(server, config, around);
    if (transport instanceof StdioClientTransport) {
      // Unread, the pipe would fill up and stall the server.
      transport.stderr?.on("data", (chunk) => {
        stderr = (stderr + chunk).slice(-4000);
      });
    }
    const options = { timeout: config.connectionTimeoutMs ?? DEFAULTS.mcpConnectMs, signal };
    await client.connect(transport, options);
    const timeout = config.requestTimeoutMs ?? DEFAULTS.mcpRequestMs;
    let added: ToolSpec[] = [];
    const list = async (): Promise<Listing> => {
      const { tools, invalid } = await listTools(client, options);
      const isFree = ({ name }: ToolSpec): boolean => !tools.some((own) => own.name === name);
      added = client.getServerCapabilities()?.resources ? RESOURCE_TOOLS.filter(isFree) : [];
      // A server whose prompts cannot be listed still has its tools.
      const fresh = {
        tools: [...tools, ...added],
        invalid,
        prompts: await listPrompts(client, options).catch(() => []),
      };
      await onListing(fresh);
      return fresh;
    };
    let listing = list();
    for (const changed of [ToolListChangedNotificationSchema, PromptListChangedNotificationSchema])
      client.setNotificationHandler(changed, () => {
        listing = listing.then((before) => list().catch(() => before));
        listing.catch(() => {});
      });
    await listing;
    return {
      listing: () => listing,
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
          const options = { signal: own.signal, timeout };
          if (added.some((tool) => tool.name === name))
            return toolResult(await callResourceTool(client, name, args, options));
          return toolResult(
            (await client.callTool({ name, arguments: args }, undefined, options)) as CallToolResult,
          );
        } catch (error) {
          if (!(error instanceof McpError) || error.code === ErrorCode.ConnectionClosed) alive = false;
          if (error instanceof StreamableHTTPError && error.code === 404 && transport.sessionId)
            throw new SessionForgotten(failure(error).message);
          throw failure(error);
        } finally {
          signal.removeEventListener("abort", abort);
        }
      },
      async prompt(name, args) {
        const { messages } = await client
          .getPrompt({ name, arguments: args }, { timeout })
          .catch((error: unknown) => {
            if (!(error instanceof McpError)) alive = false;
            throw failure(error);
          });
        return messages
          .map(({ role, content }) => (role === "user" ? "" : "Assistant: ") + describe(content))
          .join("\n\n");
      },
      close: () => client.close(),
    };
  } catch (error) {
    await client.close();
    throw failure(error);
  }
}

async function listTools(client: Client, options: RequestOptions): Promise<Omit<Listing, "prompts">> {
  const listing: Omit<Listing, "prompts"> = { tools: [], invalid: [] };
  let cursor: string | undefined;
  for (let page = 0; page < MAX_PAGES && client.getServerCapabilities()?.tools; page++) {
    const listed = await client.request({ method: "tools/list", params: { cursor } }, pageSchema, options);
    for (const given of listed.tools) {
      const { $schema: _, ...schema } = given.inputSchema;
      const parameters = { type: "object", properties: {}, ...schema };
      const tool = ToolSchema.pick({ name: true, description: true, execution: true }).safeParse(given).data;
      if (!tool || parameters.type !== "object")
        listing.invalid.push(String(given.name ?? "one with no name"));
      // A tool that only runs as a long-lived task cannot answer a plain call.
      else if (tool.execution?.taskSupport !== "required")
        listing.tools.push({ name: tool.name, description: tool.description ?? "", parameters });
    }
    cursor = listed.nextCursor ?? undefined;
    if (!cursor) break;
  }
  return listing;
}

async function listPrompts(client: Client, options: RequestOptions): Promise<Prompt[]> {
  const prompts: Prompt[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < MAX_PAGES && client.getServerCapabilities()?.prompts; page++) {
    const listed = await client.listPrompts({ cursor }, options);
    prompts.push(...listed.prompts.map((prompt) => promptSchema.parse(prompt)));
    cursor = listed.nextCursor;
    if (!cursor) break;
  }
  return prompts;
}
