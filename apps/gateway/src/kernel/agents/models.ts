import { join } from "node:path";
import { type Model, ModelError, messageOf, type Records } from "@openclaw/core";
import { agentHome, type StatePaths } from "@openclaw/fs-storage";
import { parseJson } from "@openclaw/internal";
import { readTextFile } from "@openclaw/internal/disk";
import { type Catalog, createCatalog } from "@openclaw/providers";
import * as z from "zod";
import type { LoadedConfig } from "../config/load.js";
import { type Port, port } from "../contract/port.js";
import type { AgentSettings } from "./roster.js";

const OFFLINE = "offline/echo";

/** The model that answers until a real one is set up. */
export const OFFLINE_MODEL: Port<(agent: AgentSettings) => Model> = port("offline model");

export interface ModelSources {
  paths: StatePaths;
  quirks: Records;
  offline(agent: AgentSettings): Model | undefined;
}

export interface AgentModels {
  catalog: Catalog;
  primary: string;
  fallbacks: string[];
  /** Takes `provider/model`, an alias, or a model's bare id. Throws for anything else. */
  resolve(name: string): Model;
  /** Like `resolve`, but the failure waits until the model is asked, so the input is saved and fallbacks get their turn. */
  resolveLater(name: string): Model;
  /** Why some of the stored keys cannot be read. */
  keyProblems(): string[];
}

export function modelsOf(
  { paths, quirks, offline }: ModelSources,
  { config, env }: LoadedConfig,
  agent: AgentSettings,
): AgentModels {
  const catalog = createCatalog({
    env,
    models: config.models,
    quirks,
    storedKey: (provider) => storedKey(paths.stateDir, agent, provider),
  });
  const known = config.agents?.defaults?.models ?? {};
  const chosen = typeof agent.model === "string" ? { primary: agent.model } : agent.model;
  const inherited = config.agents?.defaults?.model;

  function resolve(name: string): Model {
    if (name === OFFLINE)
      return offline(agent) ?? unusable(name, "No model is set up. Run `openclaw onboard`.");
    const aliased = Object.keys(known).find((ref) => known[ref]?.alias?.toLowerCase() === name.toLowerCase());
    const listed = name.includes("/") ? undefined : catalog.list().find(({ id }) => id === name);
    const ref = aliased ?? (listed ? `${listed.provider}/${listed.id}` : name);
    return catalog.resolve(ref, { ...known[ref]?.params, ...agent.params });
  }

  return {
    catalog,
    resolve,
    keyProblems: () =>
      keyFolders(paths.stateDir, agent)
        .map(profilesIn)
        .filter((found) => typeof found === "string"),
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

/** As in OpenClaw, an agent's own keys come first, and then those of `main`, or those that all agents share. */
function keyFolders(stateDir: string, agent: AgentSettings): string[] {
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
function profilesIn(folder: string): z.infer<typeof profileSchema>[] | string {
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
