// The contract between the gateway and a plugin. The built-in plugins import nothing else of the gateway.
export type { AgentView, Lineup } from "./kernel/agents/agents.js";
export { entryChange, entryPath } from "./kernel/agents/entries.js";
export { OFFLINE_MODEL } from "./kernel/agents/models.js";
export type { AgentSettings } from "./kernel/agents/roster.js";
export type { Attendant, PendingApproval } from "./kernel/approvals/approvals.js";
export type { LoadedConfig } from "./kernel/config/load.js";
export { markedIn } from "./kernel/config/marks.js";
export type { Check, Finding, Subject } from "./kernel/contract/check.js";
export type { AgentParts, PluginContext } from "./kernel/contract/context.js";
export { GUARD, type Guard } from "./kernel/contract/guard.js";
export {
  agentParam,
  type Call,
  type Caller,
  method,
  targetParams,
  unguarded,
} from "./kernel/contract/method.js";
export { type Brought, type CommandLine, definePlugin, type Plugin } from "./kernel/contract/plugin.js";
export { oncePer, type Port, port, provide } from "./kernel/contract/port.js";
export { type Exchange, Refusal, type Route } from "./kernel/contract/route.js";
export type { RunningService, Service } from "./kernel/contract/service.js";
