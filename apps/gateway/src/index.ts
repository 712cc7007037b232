export { embedGateway } from "./embed.js";
export type { HostOptions } from "./host.js";
export type { Api } from "./methods/table.js";
export { saveUnsent } from "./unsent.js";
