export {
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  counted,
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  digest,
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  serialByKey,
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  shorten,
  /** @deprecated A general helper that was exported by accident. It keeps working, but use your own. */
  untilAborted,
} from "@openclaw/internal";
export type { AgentDefinition } from "./agent.js";
export type { MediaReader, Reading } from "./attachments/reading.js";
export type { Attachment } from "./attachments/reference.js";
export { type AskOptions, createAgent, type EmbeddedAgent } from "./create-agent.js";
export { messageOf, OpenClawError, StorageAway } from "./errors.js";
export type {
  Command,
  CommandContext,
  CommandResult,
  Extension,
  FileReport,
  Offer,
  Section,
} from "./extension.js";
export { transcriptMessage } from "./log/encode.js";
export type { Entry } from "./log/entries.js";
export type { Exposure } from "./log/exposure.js";
export { QUEUE_MODES, type QueueMode, type SessionSettings } from "./log/input.js";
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
export { estimateRequest, estimateTokens, promptTokens, totalTokens } from "./model/tokens.js";
export { isPrivate, isUnattended, type Origin, OWNER } from "./origin.js";
export type { Peers } from "./peers/peers.js";
export { type Pin, PinBoard } from "./pins/pin-board.js";
export {
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  describePin,
  pins,
} from "./pins/pins.js";
export type { Preview } from "./prompt/preview.js";
export { entriesOf, type RuntimeEvent, type StoredEntry } from "./runtime/events.js";
export { createRuntime, type Runtime, type RuntimeOptions } from "./runtime/runtime.js";
export type { NewInput, Receipt } from "./runtime/submit.js";
export type { Scope } from "./scope.js";
export { checkAgentId, checkSessionId, type Session, type Target } from "./sessions/address.js";
export type { ResetRule } from "./sessions/expiry.js";
export type { SessionInfo } from "./sessions/info.js";
export { wholeReply } from "./sessions/replies.js";
export type { ListedSession, Sessions } from "./sessions/sessions.js";
export { checkTranscript, findProblems, type TranscriptProblem } from "./sessions/verify.js";
export type { AttachmentStore } from "./storage/attachment-store.js";
export type { Inventory, StoredRecord } from "./storage/inventory.js";
export type { Records } from "./storage/records.js";
export type {
  Seq,
  SessionRef,
  SessionStore,
  SessionWriter,
  StoredLine,
  StoredSession,
} from "./storage/session-store.js";
export type { Storage } from "./storage/storage.js";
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
  jsonResult,
  type Tool,
  type ToolResult,
} from "./tools/tool.js";
export type { Access, Deed, Effects, Traits } from "./tools/traits.js";
export type { RecordedCall, Recording } from "./trials/recordings.js";
export type { Replayed, ReplayOptions } from "./trials/replay.js";
export type { TrialOptions } from "./trials/stage.js";
export type { CacheBreak, Step } from "./trials/steps.js";
export type { Trials } from "./trials/trials.js";
export type { Budget } from "./usage/budget.js";
export type { UsageLedger, UsageRow } from "./usage/ledger.js";
export { type MeterOptions, metered } from "./usage/metered.js";
export { type UsageDimension, type UsageReport, type UsageSum, usageReport } from "./usage/report.js";
export { addTotals, formatCost, NO_TOTALS, type Totals, totalsOf } from "./usage/totals.js";
export type { WorkspaceFile, WorkspaceFiles } from "./workspace/files.js";
export { WORKSPACE_FILES, type Workspace, type WorkspaceOptions, workspace } from "./workspace/workspace.js";
