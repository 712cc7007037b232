import {
  type CallContext,
  messageOf,
  OpenClawError,
  type Records,
  type Scope,
  type ToolResult,
  type ToolSpec,
} from "@openclaw/core";
import { digest, untilAborted } from "@openclaw/internal";
import * as z from "zod";
import type { McpServerConfig } from "../config.js";
import type { Connection, Listing } from "./connection.js";
import { type Prompt, promptSchema } from "./prompts.js";
import type { Surroundings } from "./transport.js";

/** How long a server that could not list its tools is left alone, so that it does not slow every turn. */
const REST_MS = 60_000;

const cachedSchema = z.object({
  fingerprint: z.string(),
  tools: z.array(
    z.object({ name: z.string(), description: z.string(), parameters: z.record(z.string(), z.unknown()) }),
  ),
  invalid: z.array(z.string()).default([]),
  prompts: z.array(promptSchema),
});

/** One configured server, which runs only once something needs it. */
export class Server {
  readonly #stopping = new AbortController();
  #connection: Promise<Connection> | undefined;
  #failure: { error: unknown; until: number } | undefined;

  constructor(
    readonly name: string,
    readonly config: McpServerConfig,
    private readonly options: Surroundings & { cache: Records },
  ) {}

  /** Its tools as last seen. It is started only when they were never seen with these settings. */
  async tools(scope: Scope): Promise<ToolSpec[]> {
    const { tools, invalid } = await this.#listing(scope);
    if (invalid.length > 0)
      scope.notify(
        `MCP server "${this.name}" describes these tools wrongly, so they are left out: ${invalid.join(", ")}.`,
      );
    return tools;
  }

  async prompts(scope: Scope): Promise<Prompt[]> {
    return (await this.#listing(scope)).prompts;
  }

  async prompt(name: string, args: Record<string, string>): Promise<string> {
    return (await this.#connect()).prompt(name, args);
  }

  async #listing(scope: Scope): Promise<Listing> {
    const running = await this.#connection?.catch(() => undefined);
    if (running?.alive) return running.listing();
    const stored = await this.options.cache.get(this.#key).catch(() => undefined);
    const { data: cached } = cachedSchema.safeParse(stored);
    if (cached?.fingerprint === this.#fingerprint) return cached;
    if (!this.#failure || this.#failure.until <= scope.now().getTime()) {
      try {
        return await (await this.#connect()).listing();
      } catch (error) {
        // The owner may sign in at any moment.
        const restMs = OpenClawError.is(error) && error.code === "mcp_sign_in" ? 0 : REST_MS;
        this.#failure = { error, until: scope.now().getTime() + restMs };
      }
    }
    this.#report(this.#failure.error, scope);
    return { tools: [], invalid: [], prompts: [] };
  }

  /** A failed call is not repeated if it may have had its effect. The next one starts the server anew. */
  async call(tool: string, args: Record<string, unknown>, context: CallContext): Promise<ToolResult> {
    let connection: Connection | undefined;
    try {
      const attempt = async (): Promise<ToolResult> => {
        connection = await untilAborted(this.#connect(), context.signal);
        return connection.call(tool, args, context.signal);
      };
      return await attempt().catch(async (error: unknown) => {
        if (error instanceof (await import("./connection.js")).SessionForgotten) return attempt();
        throw error;
      });
    } catch (error) {
      if (!connection?.alive && !context.signal.aborted) this.#report(error, context);
      throw error;
    }
  }

  async stop(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    this.#stopping.abort();
    await (await connection?.catch(() => undefined))?.close();
  }

  get #key(): string {
    return `mcp-tools:${this.name}`;
  }

  get #fingerprint(): string {
    return digest(JSON.stringify(this.config));
  }

  /** Chained, so that calls which arrive together start one server and not several. */
  #connect(): Promise<Connection> {
    const previous = this.#connection?.catch(() => undefined);
    this.#connection = (async () => {
      const old = await previous;
      if (old?.alive) return old;
      await old?.close();
      const { connect } = await import("./connection.js");
      return connect(this.name, this.config, this.options, this.#stopping.signal, (listing) =>
        // The list is only a cache, and failing here would leave the server running unowned.
        this.options.cache
          .update(this.#key, () => ({ fingerprint: this.#fingerprint, ...listing }))
          .catch(() => {}),
      );
    })();
    return this.#connection;
  }

  #report(error: unknown, scope: Scope): void {
    scope.notify(
      `MCP server "${this.name}" is not available: ${messageOf(error)}. Check mcp.servers.${this.name}.`,
    );
  }
}
