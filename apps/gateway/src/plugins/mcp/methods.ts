import { OpenClawError } from "@openclaw/core";
import { parseConfigText, valueAt } from "@openclaw/fs-storage";
import { type McpConfig, mcpSignIn } from "@openclaw/tools";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { method } from "../../plugin.js";
import { signInDirOf } from "./sign-ins.js";

type Servers = NonNullable<McpConfig["servers"]>;

const name = z.string().min(1);

export const methods = {
  "mcp.list": method("read", {}, async (_, context) => ({ servers: await serversOf(context) })),

  "mcp.get": method("read", { name }, async ({ name }, context) => serverNamed(name, context)),

  "mcp.set": method("admin", { name, raw: z.string() }, async ({ name, raw }, context) => {
    const value = await parseConfigText(raw, "The server");
    if (!valueAt(value, ["command"]) && !valueAt(value, ["url"])) {
      throw new OpenClawError("invalid_params", 'A server needs a "command" or a "url".');
    }
    await context.config.edit([{ path: ["mcp", "servers", name], value }]);
    return { ok: true, name };
  }),

  /** Gives the address at which the owner signs in, and the `state` that the browser has to bring back. */
  "mcp.login.start": method("admin", { name, redirectUrl: z.url() }, async ({ name, redirectUrl }, context) =>
    (await signInTo(name, context)).start(redirectUrl),
  ),

  "mcp.login.finish": method("admin", { name, code: z.string() }, async ({ name, code }, context) => {
    await (await signInTo(name, context)).finish(code);
    if ((await serverNamed(name, context)).auth !== "oauth")
      await context.config.edit([{ path: ["mcp", "servers", name, "auth"], value: "oauth" }]);
    return { ok: true, name };
  }),

  "mcp.logout": method("admin", { name }, async ({ name }, context) => {
    (await signInTo(name, context)).forget();
    return { ok: true, name };
  }),

  "mcp.unset": method("admin", { name }, async ({ name }, context) => {
    await serverNamed(name, context);
    await context.config.edit([{ path: ["mcp", "servers", name], value: undefined }], ({ written }) => {
      if (valueAt(written, ["mcp", "servers", name]) === undefined) return;
      throw new OpenClawError("config_included", `${name} comes from an included file. Remove it there.`);
    });
    return { ok: true, name };
  }),
};

async function signInTo(name: string, context: PluginContext): ReturnType<typeof mcpSignIn> {
  await serverNamed(name, context);
  const config = valueAt((await context.config.current()).config, [
    "mcp",
    "servers",
    name,
  ]) as Servers[string];
  return mcpSignIn({ name, config, signInDir: signInDirOf(context) });
}

/** As written, so that no variable is filled in. */
async function serversOf(context: PluginContext): Promise<Servers> {
  const at = ["mcp", "servers"];
  return context.config.redact(valueAt((await context.config.inspect()).written, at) ?? {}, at) as Servers;
}

async function serverNamed(name: string, context: PluginContext): Promise<Servers[string]> {
  const server = new Map(Object.entries(await serversOf(context))).get(name);
  if (server) return server;
  throw new OpenClawError(
    "mcp_not_found",
    `No MCP server "${name}". \`openclaw mcp list\` shows what there is.`,
  );
}
