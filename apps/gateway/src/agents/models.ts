import { join } from "node:path";
import { type Model, ModelError, messageOf } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { parseJson } from "@openclaw/internal";
import { readTextFile } from "@openclaw/internal/disk";
import { type Catalog, createCatalog, offlineModel } from "@openclaw/providers";
import * as z from "zod";
import type { LoadedConfig } from "../config/check.js";
import type { Host } from "../host.js";
import { identityOf } from "./identity.js";
import type { AgentSettings } from "./roster.js";

export const OFFLINE = "offline/echo";

export interface AgentModels {
  catalog: Catalog;
  primary: string;
  fallbacks: string[];
  /** Takes `provider/model`, an alias, or a model's bare id. Throws for anything else. */
  resolve(name: string): Model;
  /** Like `resolve`, but the failure waits until the model is asked, so the input is saved and fallbacks get their turn. */
  resolveLater(name: string): Model;
}

export function modelsOf(host: Host, { config, env }: LoadedConfig, agent: AgentSettings): AgentModels {
  const catalog = createCatalog({
    env,
    models: config.models,
    quirks: host.storage.records("quirks"),
    storedKey: (provider) => storedKey(host.paths.stateDir, agent, provider),
  });
  const known = config.agents?.defaults?.models ?? {};
  const chosen = typeof agent.model === "string" ? { primary: agent.model } : agent.model;
  const inherited = config.agents?.defaults?.model;
  const offline = offlineModel(() => describeLoaded(host, agent));

  function resolve(name: string): Model {
    if (name === OFFLINE) return offline;
    const aliased = Object.keys(known).find((ref) => known[ref]?.alias?.toLowerCase() === name.toLowerCase());
    const listed = name.includes("/") ? undefined : catalog.list().find(({ id }) => id === name);
    const ref = aliased ?? (listed ? `${listed.provider}/${listed.id}` : name);
    return catalog.resolve(ref, { ...known[ref]?.params, ...agent.params });
  }

  return {
    catalog,
    resolve,
    primary:
      chosen?.primary ??
      (typeof inherited === "string" ? inherited : inherited?.primary) ??
      catalog.defaultRef() ??
      OFFLINE,
    // The offline model must never hide the failure of a real one.
    fallbacks: (chosen?.fallbacks ?? []).filter((name) => name !== OFFLINE),
    resolveLater(name) {
      try {
        const [, variable] = /\$\{(\w+)\}/.exec(name) ?? [];
        return variable
          ? unusable(
              name,
              `The model's name needs the variable ${variable}. Set it, or run \`openclaw models set\`.`,
            )
          : resolve(name);
      } catch (error) {
        return unusable(name, messageOf(error));
      }
    },
  };
}

function unusable(name: string, reason: string): Model {
  const [provider = name, ...id] = name.split("/");
  return {
    provider,
    id: id.join("/"),
    api: "unknown",
    contextWindow: 200_000,
    price: async () => undefined,
    respond: () => Promise.reject(new ModelError("not_found", reason)),
  };
}

async function describeLoaded(
  host: Host,
  agent: AgentSettings,
): Promise<{ identity?: string; files: string[]; skills: string[] }> {
  const { files, system } = await host.runtime.preview({ agentId: agent.id });
  return {
    identity: (await identityOf(agent)).name,
    files: files.filter(({ chars }) => chars > 0).map(({ name }) => name),
    skills: [...system.matchAll(/<name>(.+?)<\/name>/g)].map(([, name = ""]) => name),
  };
}

/** As in OpenClaw, an agent's own keys come first, and then those of `main`, or those that all agents share. */
export function keyFolders(stateDir: string, agent: AgentSettings): string[] {
  const foldersOf = (id: string, own: string): string[] => [join(agentHome(stateDir, id), "imported"), own];
  const main = foldersOf("main", join(agentHome(stateDir, "main"), "agent"));
  return [...foldersOf(agent.id, agent.agentDir), join(stateDir, "imported"), ...main];
}

async function storedKey(
  stateDir: string,
  agent: AgentSettings,
  provider: string,
): Promise<string | undefined> {
  return keyFolders(stateDir, agent)
    .map(profilesIn)
    .flatMap((profiles) => (typeof profiles === "string" ? [] : profiles))
    .map((found) => (found.provider === provider ? (found.key ?? found.token) : undefined))
    .find(Boolean);
}

const profileSchema = z.object({
  provider: z.string(),
  key: z.string().optional(),
  token: z.string().optional(),
});
const profilesSchema = z.object({
  profiles: z.record(z.string(), profileSchema.optional().catch(undefined)),
});

/** The keys that OpenClaw stored in a folder, or why they cannot be read. */
export function profilesIn(folder: string): z.infer<typeof profileSchema>[] | string {
  const file = readTextFile(join(folder, "auth-profiles.json"));
  if (!file) return [];
  if ("problem" in file) return `${file.path}: ${file.problem}.`;
  try {
    return Object.values(profilesSchema.parse(parseJson(file.text)).profiles).flatMap((one) => one ?? []);
  } catch {
    // The parser's message would quote the file.
    return `${file.path}: it is not JSON with a "profiles" object.`;
  }
}
