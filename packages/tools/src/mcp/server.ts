import {
  type CallContext,
  digest,
  messageOf,
  type Records,
  type Scope,
  type ToolResult,
  type ToolSpec,
} from "@openclaw/core";
import * as z from "zod";
import type { McpServerConfig } from "../config.js";
import type { Connection } from "./connection.js";
import type { Surroundings } from "./transport.js";

/** How long a server that could not list its tools is left alone, so that it does not slow every turn. */
const REST_MS = 60_000;

const cachedSchema = z.object({
  fingerprint: z.string(),
  tools: z.array(
    z.object({ name: z.string(), description: z.string(), parameters: z.record(z.string(), z.unknown()) }),
  ),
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
    const { data: cached } = cachedSchema.safeParse(await this.options.cache.get(this.#key));
    if (cached?.fingerprint === this.#fingerprint) return cached.tools;
    if (!this.#failure || this.#failure.until <= scope.now().getTime()) {
      try {
        return (await this.#connect()).tools;
      } catch (error) {
        this.#failure = { error, until: scope.now().getTime() + REST_MS };
      }
    }
    this.#report(this.#failure.error, scope);
    return [];
  }

  /** A failed call is never repeated, since it may have had its effect. The next one starts the server anew. */
  async call(tool: string, args: Record<string, unknown>, context: CallContext): Promise<ToolResult> {
    let connection: Connection | undefined;
    try {
      connection = await unlessAborted(this.#connect(), context.signal);
      return await connection.call(tool, args, context.signal);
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
      const connection = await connect(this.config, this.options, this.#stopping.signal);
      const cached = { fingerprint: this.#fingerprint, tools: connection.tools };
      // The list is only a cache, and failing here would leave the server running unowned.
      await this.options.cache.update(this.#key, () => cached).catch(() => {});
      return connection;
    })();
    return this.#connection;
  }

  #report(error: unknown, scope: Scope): void {
    scope.notify(
      `MCP server "${this.name}" is not available: ${messageOf(error)}. Check mcp.servers.${this.name}.`,
    );
  }
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
