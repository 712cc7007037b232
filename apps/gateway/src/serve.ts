import type { Env } from "@openclaw/fs-storage";
import type { RunningGateway } from "./kernel/server/index.js";
import type { Overrides } from "./kernel/server/settings.js";
import { type HostOptions, kernelOptionsOf } from "./options.js";
import type { ServiceAction } from "./service/manage.js";

export interface ServeOptions extends HostOptions, Overrides {
  /** Reported to clients. */
  version?: string;
  /** The built web page. Without it, none is served. */
  webDir?: string;
}

/** Serves the runtime over HTTP and WebSocket. A program that only embeds the gateway never loads the server. */
export async function serveGateway(options: ServeOptions = {}): Promise<RunningGateway> {
  return (await import("./kernel/server/index.js")).startServer({ ...options, ...kernelOptionsOf(options) });
}

/** Installs or controls the systemd or launchd user service that runs `command`. Gives the service's file. */
export async function manageService(
  action: ServiceAction,
  command: readonly string[],
  env: Env,
): Promise<{ file: string }> {
  return (await import("./service/manage.js")).manageService(action, command, env);
}
