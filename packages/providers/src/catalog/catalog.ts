import { type Model, OpenClawError, type Records } from "@openclaw/core";
import { remoteModel } from "../remote/remote-model.js";
import { contextWindowOf, type Key, type ModelSpec, parseParams } from "../remote/spec.js";
import type { Speech, Transcription } from "../remote/transcribe.js";
import { BUILT_IN_PROVIDERS } from "./built-in.js";
import { type Env, isAvailable, keyOf, modelsOf, type Provider, specOf } from "./provider.js";
import type { ModelsConfig } from "./schema.js";

export interface CatalogOptions {
  models?: ModelsConfig;
  env: Env;
  /** Where to remember what each endpoint turned out to demand. */
  quirks: Records;
  /** Asked when neither the config nor the environment has a key. */
  storedKey?(provider: string): Promise<string | undefined>;
}

export interface ModelInfo {
  /** Without the provider: the model's ref is `provider/id`. */
  id: string;
  name: string;
  provider: string;
  contextWindow: number;
  reasoning: boolean;
  /** The config or the environment has its key, or it needs none. */
  available: boolean;
}

export interface Catalog {
  /** The model named `provider/model`. Loads and contacts nothing. */
  resolve(ref: string, params?: Record<string, unknown>): Model;
  /** Why the model cannot be used, as far as can be told without paying. `offline` checks only its settings. */
  probe(ref: string, options: { offline: boolean }): Promise<string | undefined>;
  /** Posts a recording to the provider's `/audio/transcriptions`. */
  transcribe?(ref: string, speech: Speech): Promise<Transcription>;
  list(): ModelInfo[];
  /** The default model of the first hosted provider whose key is in the environment. */
  defaultRef(): string | undefined;
}

export function createCatalog({ models: config, env, quirks, storedKey }: CatalogOptions): Catalog {
  const providers = providersOf(config);
  const resolved = new Map<string, Model>();

  async function findKey(provider: Provider): Promise<Key | undefined> {
    const key = keyOf(provider, env);
    if (key) return key;
    const value = (await storedKey?.(provider.id))?.trim();
    return value ? { value, source: `the stored auth profile for ${provider.id}` } : undefined;
  }

  function specFor(ref: string, params: Record<string, unknown>): ModelSpec {
    const [, name = "", id = ""] = /^([^/]+)\/(.+)$/.exec(ref.trim()) ?? [];
    const provider = providers.get(name.toLowerCase());
    if (!provider) {
      const problem = name ? `No provider "${name}" for the model "${ref}"` : `"${ref}" names no provider`;
      const known = [...providers.values()].map((each) => each.id).join(", ") || "none";
      throw new OpenClawError(
        "model_unknown",
        `${problem}. Write provider/model with a known provider (${known}), or add one under models.providers.`,
      );
    }
    const key = (): Promise<Key | undefined> => findKey(provider);
    return { ...specOf(provider, id, env), key, params: parseParams(ref, params) };
  }

  return {
    resolve(ref, params = {}) {
      const identity = ref + JSON.stringify(params);
      const model = resolved.get(identity) ?? remoteModel(specFor(ref, params), quirks);
      resolved.set(identity, model);
      return model;
    },
    probe: async (ref, options) => (await import("../remote/probe.js")).probe(specFor(ref, {}), options),
    transcribe: async (ref, speech) =>
      (await import("../remote/transcribe.js")).transcribe(specFor(ref, {}), speech),
    list: () =>
      [...providers.values()].flatMap((provider) =>
        modelsOf(provider).map((model) => ({
          id: model.id,
          name: model.name ?? model.id,
          provider: provider.id,
          contextWindow: contextWindowOf(specOf(provider, model.id, env)),
          reasoning: model.reasoning ?? false,
          available: isAvailable(provider, env),
        })),
      ),
    defaultRef() {
      for (const { id, config: own, builtIn } of providers.values()) {
        if (builtIn?.defaultModel && env[builtIn.keyVariable]?.trim()) {
          return `${id}/${own.models?.[0]?.id ?? builtIn.defaultModel}`;
        }
      }
      return undefined;
    },
  };
}

/** By lower-case name, because people type `OpenAI/…` too. */
function providersOf(config: ModelsConfig | undefined): Map<string, Provider> {
  const providers = new Map<string, Provider>();
  for (const builtIn of config?.mode === "replace" ? [] : BUILT_IN_PROVIDERS) {
    providers.set(builtIn.id, { id: builtIn.id, config: {}, builtIn });
  }
  for (const [id, own] of Object.entries(config?.providers ?? {})) {
    const name = id.toLowerCase();
    providers.set(name, { id, config: own, builtIn: providers.get(name)?.builtIn });
  }
  return providers;
}
