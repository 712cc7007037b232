import { createRuntime, OpenClawError } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";
import { valueAt } from "@openclaw/internal";
import { BUILT_IN_PROVIDERS } from "@openclaw/providers";
import * as z from "zod";
import type { AgentSettings, LoadedConfig, PluginContext } from "../../plugin.js";
import { agentParam, method } from "../../plugin.js";
import { LANGUAGES, WORKSPACES } from "../workspace/api.js";
import { primaryChange } from "./models.js";

const CHECK_TIMEOUT_MS = 60_000;

const providerSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  model: z.string().optional(),
  /** The key itself, or a reference such as `${OPENAI_API_KEY}`. */
  apiKey: z.string().optional(),
  baseUrl: z.url({ protocol: /^https?$/ }).optional(),
  api: z.string().optional(),
});

export const methods = {
  "setup.providers": method("read", {}, async (_, context) => {
    const { env } = await context.config.current();
    return {
      providers: BUILT_IN_PROVIDERS.map((provider) => ({
        ...provider,
        keyInEnv: Boolean(env[provider.keyVariable]),
      })),
    };
  }),

  /** Writes the settings given and whichever workspace files are missing. With `check`, only if the model answers. */
  "setup.run": method(
    "admin",
    {
      ...agentParam,
      lang: z.enum(LANGUAGES).optional(),
      workspace: z.string().optional(),
      skipBootstrap: z.boolean().optional(),
      rearm: z.boolean().optional(),
      provider: providerSchema.optional(),
      check: z.boolean().optional(),
      /** Set by a front end at which a person connects the first model, and so starts the home. */
      byPerson: z.boolean().optional(),
      gateway: z
        .object({
          port: z.int().optional(),
          bind: z.string().optional(),
          auth: z.record(z.string(), z.string().optional()).optional(),
        })
        .optional(),
    },
    async (
      { agentId, lang, workspace, skipBootstrap, rearm, provider, check, byPerson, gateway },
      context,
    ) => {
      const { agent: before } = await context.agent(agentId);
      const changes = (loaded: LoadedConfig): ConfigChange[] => [
        ...(byPerson && !before.model
          ? context.config.first.filter(({ path }) => valueAt(loaded.written, path) === undefined)
          : []),
        ...changesOf(["agents", "defaults"], { workspace, skipBootstrap }),
        ...changesOf(["gateway"], { port: gateway?.port, bind: gateway?.bind }),
        ...changesOf(["gateway", "auth"], gateway?.auth ?? {}),
        ...(provider ? providerChanges(provider, loaded) : []),
      ];
      await context.config.edit(changes, (next) =>
        provider && check ? checkModel(context, next, before, refOf(provider)) : undefined,
      );
      const parts = await context.agent(agentId);
      const { agent } = parts;
      const created = (await context.find(WORKSPACES)?.seed(parts, lang)) ?? [];
      if (rearm) await context.find(WORKSPACES)?.rearm(parts);
      const { port = 18_789, bind = "loopback", auth } = parts.loaded.config.gateway ?? {};
      return {
        ok: true,
        ...context.paths,
        agentId: agent.id,
        workspace: agent.workspace,
        created,
        model: context.agents.models(parts.loaded, agent).primary,
        gateway: { port, bind, authMode: auth?.mode ?? "token", tailscaleMode: "off" },
      };
    },
  ),
};

function changesOf(path: string[], values: Record<string, unknown>): ConfigChange[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : [{ path: [...path, key], value }],
  );
}

function refOf({
  id,
  model = BUILT_IN_PROVIDERS.find((provider) => provider.id === id)?.defaultModel,
}: z.infer<typeof providerSchema>): string {
  if (model) return `${id}/${model}`;
  throw new OpenClawError("model_unknown", `Name the model to use with ${id}, with --custom-model-id.`);
}

function providerChanges(provider: z.infer<typeof providerSchema>, loaded: LoadedConfig): ConfigChange[] {
  const { id, model, apiKey, baseUrl, api } = provider;
  const path = ["models", "providers", id];
  const listed = loaded.config.models?.providers?.[id]?.models;
  const isNew = baseUrl !== undefined && model !== undefined && !listed?.some((other) => other.id === model);
  const addition = listed
    ? { path: [...path, "models", listed.length], value: { id: model } }
    : { path: [...path, "models"], value: [{ id: model }] };
  return [
    ...changesOf(path, { baseUrl, api, apiKey }),
    ...(isNew ? [addition] : []),
    primaryChange(loaded, ["agents", "defaults"], refOf(provider)),
  ];
}

/** One tiny request, outside any session but counted like any other. */
async function checkModel(
  context: PluginContext,
  loaded: LoadedConfig,
  agent: AgentSettings,
  ref: string,
): Promise<void> {
  const model = context.agents.models(loaded, agent).resolve(ref);
  const runtime = createRuntime({
    ledger: context.storage.ledger,
    agent: () => ({ model, timeZone: agent.userTimezone, maxSteps: 1 }),
  });
  const { done } = await runtime.submit({
    agentId: agent.id,
    sessionKey: "onboard",
    text: "Say OK.",
    timeoutMs: CHECK_TIMEOUT_MS,
  });
  const { error } = await done;
  if (error && error.code !== "step_limit")
    throw new OpenClawError(error.code, `${error.message} Nothing was saved.`);
}
