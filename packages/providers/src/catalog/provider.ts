import { type Key, type ModelSpec, unsetVariable } from "../remote/spec.js";
import { BUILT_IN_PROVIDERS, type BuiltInProvider } from "./built-in.js";
import type { ModelConfig, ProviderConfig } from "./schema.js";

export type Env = Record<string, string | undefined>;

/** A provider's entry in the config, laid over what is built in under the same name. */
export interface Provider {
  id: string;
  config: ProviderConfig;
  builtIn: BuiltInProvider | undefined;
}

export function modelsOf({ config, builtIn }: Provider): ModelConfig[] {
  const byId = new Map<string, ModelConfig>();
  for (const model of [...(builtIn?.models ?? []), ...(config.models ?? [])]) {
    byId.set(model.id, { ...byId.get(model.id), ...model });
  }
  return [...byId.values()];
}

/** The key from the config, else from the provider's own variable. No other variable is ever read. */
export function keyOf({ id, config, builtIn }: Provider, env: Env): Key | undefined {
  const fromEnv = (name: string | undefined): Key | undefined => {
    const value = name && env[name]?.trim();
    return value ? { value, source: name } : undefined;
  };
  const value = config.apiKey?.trim();
  if (!value) return fromEnv(builtIn?.keyVariable);
  // Older configs give the bare name of a variable.
  const named = /^[A-Z][A-Z0-9_]*$/.test(value) ? fromEnv(value) : undefined;
  return named ?? { value, source: `models.providers.${id}.apiKey` };
}

export function isAvailable(provider: Provider, env: Env): boolean {
  const key = keyOf(provider, env);
  return key ? unsetVariable(key.value) === undefined : !needsKey(provider, env);
}

export function specOf(provider: Provider, id: string, env: Env): Omit<ModelSpec, "key"> {
  const { config, builtIn } = provider;
  const model = modelsOf(provider).find((candidate) => candidate.id === id);
  const baseUrl = baseUrlOf(provider, env);
  // A server that stands in for OpenAI is far more likely to speak Chat Completions than Responses.
  const standsIn = builtIn?.api === "openai-responses" && baseUrl !== builtIn.baseUrl;
  const setting = `models.providers.${provider.id}`;
  return {
    ...model,
    id,
    provider: provider.id,
    api: model?.api ?? config.api ?? (standsIn ? undefined : builtIn?.api) ?? "openai-completions",
    baseUrl,
    headers: { ...config.headers, ...model?.headers },
    authHeader: config.authHeader,
    compat: { ...(builtIn ?? builtInAt(baseUrl))?.compat, ...model?.compat },
    needsKey: needsKey(provider, env),
    settingName: (name) => `${setting}.${name}`,
    keyVariable: builtIn?.keyVariable,
  };
}

/** A service has the same habits under whatever name the config gives it. */
function builtInAt(baseUrl: string): BuiltInProvider | undefined {
  return BUILT_IN_PROVIDERS.find((builtIn) => `${baseUrl}/`.startsWith(`${builtIn.baseUrl}/`));
}

function baseUrlOf({ config, builtIn }: Provider, env: Env): string {
  const fromEnv = builtIn?.urlVariable && env[builtIn.urlVariable];
  return (config.baseUrl || fromEnv || builtIn?.baseUrl || "").trim().replace(/\/+$/, "");
}

function needsKey(provider: Provider, env: Env): boolean {
  const { builtIn } = provider;
  return builtIn !== undefined && !builtIn.local && baseUrlOf(provider, env) === builtIn.baseUrl;
}
