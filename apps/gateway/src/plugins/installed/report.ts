import { type Extension, type Offer, OWNER, type Scope } from "@openclaw/core";
import type { Context } from "./config.js";
import { mountedId } from "./loading.js";
import { type Installed, pluginsFor } from "./registry.js";

export interface Report
  extends Record<"tools" | "commands" | "hooks" | "services" | "methods" | "routes", string[]> {
  id: string;
  status: "loaded" | "partial" | "disabled" | "error";
  problems: string[];
  version: string | undefined;
  description: string | undefined;
  path: string;
}

/** How each plugin fares with the default agent. */
export async function reportsOf(context: Context): Promise<Report[]> {
  const all = await pluginsFor(context, await context.config.current());
  if (!all.some(({ brought }) => brought)) return all.map((one) => reportOf(one));
  const { agent } = await context.agent();
  const scope: Scope = {
    ...{ agentId: agent.id, sessionId: "inspect", sessionKey: `agent:${agent.id}:main` },
    ...{ origin: OWNER, timeZone: "local", now: () => new Date(), notify() {} },
  };
  const namesIn = async (offer: Offer<{ name: string }> | undefined): Promise<string[]> =>
    ((typeof offer === "function" ? await offer(scope) : offer) ?? []).map(({ name }) => name);
  // No agent can be set up before a migration, and the plugins can still be asked one by one.
  const { extensions = [] } = await context.agents
    .definition(agent.id)
    .catch(() => ({ extensions: undefined }));
  const taken = new Set<string>();
  // Listing an MCP server's tools would start it, and their names carry the server's anyway.
  for (const { name, tools } of extensions)
    if (!name.startsWith(mountedId("")) && name !== "mcp")
      for (const tool of await namesIn(tools).catch(() => [])) taken.add(tool);

  const reports: Report[] = [];
  for (const one of all) {
    const { brought, watch } = one;
    const own = brought && context.contextOf(brought.plugin);
    if (!brought || !watch || !own) {
      const needs = brought?.plugin.needs?.map(({ name }) => `"${name}"`).join(", ");
      reports.push(
        reportOf({
          ...one,
          failure: needs ? `It needs ${needs}, and not all of that is provided.` : one.failure,
        }),
      );
      continue;
    }
    const extension: Omit<Extension, "name"> | undefined =
      extensions.find(({ name }) => name === brought.plugin.id) ??
      (await brought.plugin.extension?.(await own.agent(), undefined));
    const listed = (offer: Offer<{ name: string }> | undefined): Promise<string[]> =>
      namesIn(offer).catch((error: unknown) => {
        watch.report("extension", error);
        return [];
      });
    const [tools, commands] = await Promise.all([listed(extension?.tools), listed(extension?.commands)]);
    const hidden = tools.filter((name) => taken.has(name));
    for (const name of hidden)
      watch.note(`Its tool ${name} is left out, because another tool has that name.`);
    for (const name of tools) taken.add(name);
    reports.push({ ...reportOf(one), tools: tools.filter((name) => !hidden.includes(name)), commands });
  }
  return reports;
}

/** All that is known without asking an agent. */
export function reportOf({ found, off, failure, watch, brought, hooks = [] }: Installed): Report {
  const problems = off
    ? [off.reason].filter(Boolean)
    : [...(failure ? [failure] : []), ...(watch?.problems ?? [])];
  const { services = [], methods = {}, routes = [] } = brought?.plugin ?? {};
  return {
    id: found.id,
    status: off ? "disabled" : failure ? "error" : problems.length > 0 ? "partial" : "loaded",
    ...{ tools: [], problems, version: found.version, description: found.description, path: found.path },
    ...{ commands: [], hooks, methods: Object.keys(methods) },
    services: services.map(({ name }) => name),
    routes: routes.flatMap(({ path }) => (typeof path === "string" ? path : [])),
  };
}
