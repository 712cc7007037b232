import { OpenClawError } from "@openclaw/core";
import { parseConfigText, valueAt } from "@openclaw/fs-storage";
import type { McpConfig } from "@openclaw/tools";
import * as z from "zod";
import { redacted } from "../config/secrets.js";
import type { Host } from "../host.js";
import { method } from "./method.js";

type Servers = NonNullable<McpConfig["servers"]>;

const name = z.string().min(1);

export const methods = {
  "mcp.list": method("read", {}, async (_, host) => ({ servers: await serversOf(host) })),

  "mcp.get": method("read", { name }, async ({ name }, host) => serverNamed(name, host)),

  "mcp.set": method("admin", { name, raw: z.string() }, async ({ name, raw }, host) => {
    const value = await parseConfigText(raw, "The server");
    if (!Object(value).command && !Object(value).url) {
      throw new OpenClawError("invalid_params", 'A server needs a "command" or a "url".');
    }
    await host.config.edit([{ path: ["mcp", "servers", name], value }]);
    return { ok: true, name };
  }),

  "mcp.unset": method("admin", { name }, async ({ name }, host) => {
    await serverNamed(name, host);
    await host.config.edit([{ path: ["mcp", "servers", name], value: undefined }], ({ written }) => {
      if (!Object.hasOwn(Object(written).mcp?.servers ?? {}, name)) return;
      throw new OpenClawError("config_included", `${name} comes from an included file. Remove it there.`);
    });
    return { ok: true, name };
  }),
};

/** As written, so that no variable is filled in. */
async function serversOf(host: Host): Promise<Servers> {
  return redacted(valueAt((await host.config.inspect()).written, ["mcp", "servers"]) ?? {}) as Servers;
}

async function serverNamed(name: string, host: Host): Promise<Servers[string]> {
  const server = new Map(Object.entries(await serversOf(host))).get(name);
  if (server) return server;
  throw new OpenClawError(
    "mcp_not_found",
    `No MCP server "${name}". \`openclaw mcp list\` shows what there is.`,
  );
}
