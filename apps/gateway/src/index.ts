export type { Api } from "./api.js";
export { addPluginCommands } from "./command-line.js";
export { embedGateway } from "./embed.js";
export type { RunningGateway } from "./kernel/server/index.js";
export { runningGateway } from "./locate.js";
export type { HostOptions } from "./options.js";
export { manageService, type ServeOptions, serveGateway } from "./serve.js";
export {
  /** @deprecated Part of the CLI's own workings, exported by accident. It keeps working. */
  saveUnsent,
} from "./unsent.js";
