import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { method } from "../../plugin.js";
import { findAll } from "./choice.js";
import { type Context, entryPath } from "./config.js";
import { type Found, ID } from "./discover.js";
import { enable, install, uninstall } from "./install.js";
import { type Report, reportsOf } from "./report.js";
import { writeTemplate } from "./template.js";

const id = z.string();
const flag = z.boolean().optional();

export const methods = {
  "plugins.list": method("read", {}, async (_, context: Context) => ({ plugins: await reportsOf(context) })),

  "plugins.inspect": method("read", { id }, (params, context: Context) => inspect(context, params.id)),

  /** The client has to ask the owner first. Paths are on the gateway's machine. */
  "plugins.install": method(
    "admin",
    { source: z.string().min(1), cwd: z.string().optional(), force: flag, link: flag },
    async (params, context: Context, call) => inspect(context, await install(context, params, call.closed)),
  ),

  "plugins.uninstall": method("admin", { id }, async (params, context: Context) => {
    const found = await lookUp(context, params.id);
    return { id: found.id, path: found.path, ...(await uninstall(context, found)) };
  }),

  "plugins.enable": method("admin", { id }, async (params, context: Context) => {
    await enable(context, (await lookUp(context, params.id)).id);
    return inspect(context, params.id);
  }),

  "plugins.disable": method("admin", { id }, async (params, context: Context) => {
    await lookUp(context, params.id);
    await context.config.edit([{ path: entryPath(params.id, "enabled"), value: false }]);
    return inspect(context, params.id);
  }),

  "plugins.new": method(
    "admin",
    { id: id.regex(ID, 'use letters, digits, ".", "-" and "_"'), dir: z.string() },
    async (params) => ({ id: params.id, path: writeTemplate(params.id, params.dir) }),
  ),
};

function pick<One extends { id: string }>(all: readonly One[], wanted: string): One {
  const one = all.find((other) => other.id === wanted);
  if (one) return one;
  const known = all.map((other) => other.id).join(", ") || "none";
  throw new OpenClawError("plugin_not_found", `No plugin "${wanted}". Known plugins: ${known}.`);
}

async function lookUp(context: Context, wanted: string): Promise<Found> {
  return pick(findAll(context, await context.config.current()), wanted);
}

async function inspect(context: Context, wanted: string): Promise<Report> {
  return pick(await reportsOf(context), wanted);
}
