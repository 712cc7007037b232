export {
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  valueAt,
} from "@openclaw/internal";
export {
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  isWithin,
} from "@openclaw/internal/disk";
export { configText, parseConfigText } from "./config/document.js";
export {
  type ConfigChange,
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  configLine,
  editConfig,
} from "./config/edit.js";
export { type ConfigSource, configVersion, readConfig } from "./config/read.js";
export {
  formatKeyPath,
  type KeyPath,
  parseKeyPath,
} from "./config/tree.js";
export type { ConfigWarning } from "./config/variables.js";
export {
  canWriteIn,
  explainDiskError,
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  replaceFile,
} from "./disk/files.js";
export {
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  linesBackwards,
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  linesForwards,
} from "./disk/lines.js";
export { announceGateway, findGateway, type GatewayAddress } from "./gateway-file.js";
export { fileInventory } from "./inventory.js";
export { agentHome, agentsOnDisk, type Env, expandPath, type StatePaths, statePaths } from "./paths.js";
export { type FileProblem, sessionUpkeep, type Upkeep } from "./sessions/upkeep.js";
export { fileStorage } from "./storage.js";
export { findUpstreamGateway, findUpstreamWriter, type UpstreamHolder } from "./upstream-lock.js";
export { type DiskWorkspace, diskWorkspace } from "./workspace.js";
