export {
  type GrantedFolder,
  type Grants,
  isGrantedHost,
  portOf,
  type Reach,
  reachOf,
  reasonNotToGrant,
  type Wanted,
} from "./access/reach.js";
export { toolFilter } from "./access/tool-filter.js";
export type { Zone } from "./access/zones.js";
export { type Allowlist, type AllowlistEntry, execAllowlist } from "./approval/allowlist.js";
export type { BrowserExtension } from "./browser/extension.js";
export type { BrowserOptions } from "./browser/options.js";
export { builtinTools } from "./builtin.js";
export {
  type AgentToolsConfig,
  type McpConfig,
  mcpSchema,
  type SandboxConfig,
  sandboxSchema,
  type ToolsConfig,
  toolsSchema,
} from "./config.js";
export type { Containment } from "./containment.js";
export { diskFiles } from "./files/disk.js";
export type { FileEntry, Files } from "./files/files.js";
export { type McpOptions, mcpTools } from "./mcp/extension.js";
export {
  browserTool,
  describeProtection,
  findSandbox,
  grantsNeededBy,
  inheritedAllowlist,
  mcpSignIn,
} from "./on-demand.js";
export type { BuiltinOptions } from "./options.js";
export type { Protection } from "./protection.js";
export type { Executor, Exit, Job, Running, SandboxKind } from "./sandbox/executor.js";
