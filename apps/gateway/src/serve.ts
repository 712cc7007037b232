import type { Env } from "@openclaw/fs-storage";
import type { RunningGateway, ServeOptions } from "./server/index.js";
import type { ServiceAction } from "./service/manage.js";

/** Serves the runtime over HTTP and WebSocket. A program that only embeds the gateway never loads the server. */
export async function serveGateway(options?: ServeOptions): Promise<RunningGateway> {
  return (await import("./server/index.js")).serveGateway(options);
}

/** Installs or controls the systemd or launchd user service that runs `command`. Gives the service's file. */
export async function manageService(
  action: ServiceAction,
  command: readonly string[],
  env: Env,
): Promise<{ file: string }> {
  return (await import("./service/manage.js")).manageService(action, command, env);
}
