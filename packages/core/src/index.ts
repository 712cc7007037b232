export { messageOf, OpenClawError } from "./errors.js";
export type {
  Command,
  CommandContext,
  CommandResult,
  Extension,
  FileReport,
  Offer,
  Section,
} from "./extension.js";
export type { TurnResult } from "./log/turn-result.js";
export type {
  AssistantMessage,
  Content,
  ImageBlock,
  Message,
  ReplyContent,
  TextBlock,
  ThinkingBlock,
  ToolCall,
  ToolResultMessage,
  UserMessage,
} from "./model/messages.js";
export { callsOf, textContent, textOf } from "./model/messages.js";
export type {
  Delta,
  Model,
  ModelReply,
  ModelRequest,
  Price,
  RespondOptions,
  ThinkingLevel,
  Tokens,
  ToolSpec,
} from "./model/model.js";
export { modelRef, THINKING_LEVELS } from "./model/model.js";
export { ModelError, type ModelFailure } from "./model/model-error.js";
export { estimateRequest, estimateTokens } from "./model/tokens.js";
export { isPrivate, type Origin, OWNER } from "./origin.js";
export type { Scope } from "./scope.js";
export type { Records } from "./storage/records.js";
export { digest, shorten } from "./text.js";
export { type Clock, localDay } from "./time.js";
export {
  ALLOW,
  type Approver,
  type CheckedCall,
  type Decision,
  type Policy,
  type Question,
  type Verdict,
} from "./tools/policy.js";
export {
  type CallContext,
  defineTool,
  type Effects,
  jsonResult,
  type Tool,
  type ToolResult,
} from "./tools/tool.js";
export { formatCost, type Totals } from "./usage/totals.js";
