import type { RunningGateway, ServeOptions } from "./server/index.js";

/** Serves the runtime over HTTP and WebSocket. A program that only embeds the gateway never loads the server. */
export async function serveGateway(options?: ServeOptions): Promise<RunningGateway> {
  return (await import("./server/index.js")).serveGateway(options);
}
