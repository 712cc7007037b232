import type { CommandLine } from "./kernel/contract/plugin.js";
import { Host } from "./kernel/host.js";
import { type HostOptions, kernelOptionsOf } from "./options.js";

/** Adds the plugins' commands to a commander program. Gives the function to call once a command has run. */
export async function addPluginCommands(
  program: CommandLine,
  options: HostOptions = {},
): Promise<() => Promise<void>> {
  const host = await Host.open(kernelOptionsOf(options));
  await host.refresh();
  for (const { plugin, context } of host.plugins.active) await plugin.cli?.(program, context);
  return async () => {
    await host.runtime.close();
    await host.close();
  };
}
