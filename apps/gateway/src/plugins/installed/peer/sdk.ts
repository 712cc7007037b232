import { jsonResult, textContent } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import type { Gaps } from "./gaps.js";

type Fields = Record<string, unknown>;

interface ToolApi {
  pluginConfig: unknown;
  registerTool(tool: unknown, options: Fields): void;
}

interface DeclaredTool extends Fields {
  factory?(given: Fields): unknown;
  execute?(params: unknown, config: unknown, context: Fields): unknown;
}

/** What a plugin gets for any import from `openclaw/plugin-sdk`. Names have moved between its paths, so all have all. */
export function sdkModule(specifier: string, gaps: Gaps): object {
  const channelEntry = (entry: Fields & { registerFull?(api: unknown): unknown }): Fields => ({
    ...entry,
    register(api: unknown) {
      gaps.note("api.registerChannel");
      return entry.registerFull?.(api);
    },
  });
  const module = gaps.around(specifier, {
    __esModule: true,
    definePluginEntry: (entry: Fields) => entry,
    defineChannelPluginEntry: channelEntry,
    defineBundledChannelEntry: channelEntry,
    defineToolPlugin,
    emptyPluginConfigSchema: () => ({ jsonSchema: { type: "object" } }),
    buildPluginConfigSchema: (schema: unknown) => schema,
    buildJsonPluginConfigSchema: (jsonSchema: unknown) => ({ jsonSchema }),
    DEFAULT_ACCOUNT_ID: "default",
    jsonResult,
    textResult: (text: string, details: unknown) => ({ content: textContent(text), details }),
    stringEnum: (values: string[], more?: Fields) => ({ type: "string", enum: [...values], ...more }),
    // TypeBox tells an optional property by one of these two marks, according to its version.
    optionalStringEnum: (values: string[], more?: Fields) =>
      Object.defineProperty(
        { type: "string", enum: [...values], ...more, [Symbol.for("TypeBox.Optional")]: "Optional" },
        "~optional",
        { value: true },
      ),
    readStringParam: (params: Fields, key: string, options?: Fields) =>
      param(key, typeof params[key] === "string" ? params[key].trim() || undefined : undefined, options),
    readNumberParam(params: Fields, key: string, options?: Fields) {
      const number = Number.parseFloat(String(params[key]));
      return param(
        key,
        Number.isNaN(number) ? undefined : options?.integer ? Math.trunc(number) : number,
        options,
      );
    },
  });
  // The loader asks whether a module has a name before it reads it.
  return new Proxy(module, { has: (_, name) => Reflect.get(module, name) !== undefined });
}

function param<T>(key: string, value: T | undefined, options: unknown): T | undefined {
  if (value === undefined && recordOf(options).required) throw new Error(`${key} is required.`);
  return value;
}

function defineToolPlugin(entry: Fields & { tools(tool: <T>(declared: T) => T): DeclaredTool[] }): Fields {
  return {
    ...entry,
    register(api: ToolApi) {
      const config = api.pluginConfig;
      for (const { factory, execute, optional, ...tool } of entry.tools((declared) => declared)) {
        const made = factory
          ? (toolContext: unknown) => factory({ api, config, toolContext })
          : {
              ...tool,
              async execute(toolCallId: string, params: unknown, signal: AbortSignal) {
                const value = await execute?.(params, config, { api, signal, toolCallId });
                return typeof value === "string" ? value : jsonResult(value ?? null);
              },
            };
        api.registerTool(made, { optional, name: tool.name });
      }
    },
  };
}
