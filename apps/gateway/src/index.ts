export { embedGateway } from "./embed.js";
export type { HostOptions } from "./host.js";
export { runningGateway } from "./locate.js";
export type { Api } from "./methods/table.js";
export { manageService, serveGateway } from "./serve.js";
export type { RunningGateway, ServeOptions } from "./server/index.js";
export {
  /** @deprecated Part of the CLI's own workings, exported by accident. It keeps working. */
  saveUnsent,
} from "./unsent.js";
