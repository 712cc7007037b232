import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";

const names = z.array(z.string());

const hooksSchema = z.object({
  allowConversationAccess: setting(
    z.boolean(),
    "Lets the hooks of an OpenClaw plugin read the conversation.",
    { default: false },
  ),
  allowPromptInjection: setting(z.boolean(), "Lets the hooks of an OpenClaw plugin add to the prompt.", {
    default: true,
  }),
  timeoutMs: setting(
    z.int().positive().max(600_000),
    "How long the plugin may take in a guard, a hook or a slash command.",
    {
      default: 15_000,
    },
  ),
});

const entrySchema = z.object({
  enabled: setting(z.boolean(), "Whether the plugin runs.", { default: true }),
  // Checked when the plugin loads, so that a mistake in it costs only that plugin.
  config: setting(z.unknown(), "The plugin's own settings."),
  hooks: setting(hooksSchema, "What its hooks may do."),
});

export const config = z.object({
  plugins: setting(
    z.object({
      enabled: setting(z.boolean(), "Whether any installed plugin runs.", { default: true }),
      allow: setting(names, "Only the plugins with these ids run. An empty list sets no limit."),
      deny: setting(names, "The plugins with these ids never run."),
      load: setting(
        z.object({
          paths: setting(names, "More plugins: each a file, a plugin's folder or a folder of plugins."),
        }),
        "Where plugins are found, besides `extensions` in the state directory.",
      ),
      entries: setting(z.object({}).catchall(entrySchema), "The settings of each plugin, by its id."),
    }),
    "Plugins that you install.",
  ),
});

export type Entry = z.infer<typeof entrySchema>;
export type Context = PluginContext<z.infer<typeof config>>;

export function entryPath(id: string, ...keys: string[]): string[] {
  return ["plugins", "entries", id, ...keys];
}
