import {
  ALLOW,
  type Command,
  type Extension,
  isPrivate,
  type Records,
  type Scope,
  type Tool,
} from "@openclaw/core";
import { digest } from "@openclaw/internal";
import { anyOf } from "../access/tool-filter.js";
import type { McpConfig } from "../config.js";
import { argumentsOf, usageOf } from "./prompts.js";
import { Server } from "./server.js";
import type { Surroundings } from "./transport.js";

/** Providers take at most this many characters in a tool's name. */
const MAX_NAME = 64;

export interface McpOptions extends Surroundings {
  config: McpConfig;
  /** Holds each server's tool list, so that a turn which calls no tool starts no server. */
  cache: Records;
}

/** The tools of the configured MCP servers. A server acts with the owner's rights, so only the owner, in private, gets them. */
export function mcpTools(options: McpOptions): Extension {
  const servers = Object.entries(options.config.servers ?? {})
    .filter(([, config]) => config.enabled !== false)
    .map(([name, config]) => new Server(name, config, options));
  const offered = new Set<string>();

  return {
    name: "mcp",
    async tools(scope) {
      if (!isPrivate(scope.origin)) return [];
      const tools = new Map<string, Tool>();
      for (const tool of (await Promise.all(servers.map((server) => toolsOf(server, scope)))).flat()) {
        if (tools.has(tool.name))
          scope.notify(`Two MCP tools are named ${tool.name}. Rename one of the servers.`);
        else tools.set(tool.name, tool);
        offered.add(tool.name);
      }
      return [...tools.values()];
    },
    commands: async (scope) =>
      isPrivate(scope.origin)
        ? (await Promise.all(servers.map((server) => commandsOf(server, scope)))).flat()
        : [],
    policy: ({ name }, { origin }) =>
      offered.has(name) && !isPrivate(origin)
        ? { kind: "deny", reason: "MCP tools are only for the owner's private conversations." }
        : ALLOW,
    async stop() {
      await Promise.all(servers.map((server) => server.stop()));
    },
  };
}

async function toolsOf(server: Server, scope: Scope): Promise<Tool[]> {
  const { include = ["*"], exclude = [] } = server.config.toolFilter ?? {};
  const [included, excluded] = [anyOf(include), anyOf(exclude)];
  return (await server.tools(scope))
    .filter(({ name }) => included(name) && !excluded(name))
    .map((spec) => ({
      ...spec,
      name: qualified(server.name, spec.name),
      // A server's own hint that a tool only reads is a claim nobody has checked.
      effects: "outside",
      // The server checks the arguments against its schema.
      parse: (raw) => raw,
      run: (args, context) => server.call(spec.name, args as Record<string, unknown>, context),
    }));
}

async function commandsOf(server: Server, scope: Scope): Promise<Command[]> {
  return (await server.prompts(scope)).map((prompt) => ({
    name: qualified(server.name, prompt.name),
    description: `${prompt.description ?? `A prompt of ${server.name}`} ${usageOf(prompt)}`
      .replace(/\s+/g, " ")
      .trim(),
    run: async (typed) => ({
      input: await server.prompt(prompt.name, argumentsOf(prompt, typed)),
      exposedBy: `the prompt ${prompt.name} of the MCP server ${server.name}`,
    }),
  }));
}

function qualified(server: string, tool: string): string {
  const safe = (name: string): string => name.replace(/[^\w-]/g, "-");
  const name = `${safe(server)}__${safe(tool)}`;
  // Korean names of equal length would all come out as the same dashes.
  if (name.length <= MAX_NAME && /^[ -~]*$/.test(server + tool)) return name;
  return `${`${safe(server).slice(0, 24)}__${safe(tool)}`.slice(0, MAX_NAME - 9)}-${digest(`${server}/${tool}`).slice(0, 8)}`;
}
