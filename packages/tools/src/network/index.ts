export { openNamespace } from "./namespace.js";
export { SessionNetwork } from "./session-network.js";
