import { resolve } from "node:path";
import type { OAuthClientProvider } from "@modelcontextprotocol/sdk/client/auth.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { expandHome } from "@openclaw/internal/disk";
import { NETWORK_VARIABLES, outgoingFetch } from "@openclaw/internal/net";
import type { McpServerConfig } from "../config.js";
import type { Env } from "../options.js";
import { signedIn } from "./oauth.js";

export interface Surroundings {
  env: Env;
  /** Where servers start. Not a workspace: `npx` and its like run what they find in their folder. */
  cwd: string;
  /** Where sign-ins are kept. Without it, a server that needs one cannot be used. */
  signInDir?: string | undefined;
}

export function transportFor(
  name: string,
  config: McpServerConfig,
  { env, cwd, signInDir }: Surroundings,
): Transport {
  const unset = /\$\{[A-Z_][A-Z0-9_]*\}/.exec(JSON.stringify([config.url, config.headers, config.env]));
  if (unset) throw new Error(`its settings use ${unset[0].slice(2, -1)}, which is not set`);
  if (config.command) {
    const home = env.HOME ?? "~";
    const network = Object.fromEntries(NETWORK_VARIABLES.map((key) => [key, env[key]]));
    return new StdioClientTransport({
      command: expandHome(config.command, home),
      args: config.args,
      // The SDK adds only HOME, LOGNAME, PATH, SHELL, TERM and USER.
      env: strings({ PATH: env.PATH, HOME: env.HOME, LANG: env.LANG, ...network, ...config.env }),
      cwd: resolve(cwd, expandHome(config.cwd ?? ".", home)),
      stderr: "pipe",
    });
  }
  if (!config.url) throw new Error("it has neither a command nor a url");
  const HttpTransport = config.transport === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
  const headers = strings(config.headers ?? {});
  let authProvider: OAuthClientProvider | undefined;
  if (config.auth === "oauth") {
    if (!signInDir) throw new Error("it needs a sign-in, and there is no folder to keep one in");
    authProvider = signedIn({ name, config, signInDir });
    for (const key of Object.keys(headers)) if (/^authorization$/i.test(key)) delete headers[key];
  }
  return new HttpTransport(new URL(config.url), {
    fetch: outgoingFetch,
    authProvider,
    requestInit: { headers },
  });
}

function strings(values: Record<string, unknown>): Record<string, string> {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** A failing server often repeats the key or address it was given. */
export function withoutSecrets(text: string, { env, headers, url, args = [] }: McpServerConfig): string {
  const given = [
    ...Object.values({ ...env, ...headers }),
    url,
    ...args.filter((arg) => /:\/\/|key|token/i.test(arg)),
  ];
  const secrets = given.flatMap((value) => String(value ?? "").split(" ")).filter((word) => word.length >= 8);
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
}
