export { embedGateway } from "./embed.js";
export type { HostOptions } from "./host.js";
export { runningGateway } from "./locate.js";
export type { Api } from "./methods/table.js";
export { manageService, serveGateway } from "./serve.js";
export type { RunningGateway, ServeOptions } from "./server/index.js";
export { saveUnsent } from "./unsent.js";
