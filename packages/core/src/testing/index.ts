export { memoryRecords } from "../storage/memory-records.js";
export { memoryStore } from "../storage/memory-store.js";
export { memoryLedger } from "../usage/ledger.js";
export { attachmentsSuite } from "./attachments-suite.js";
export { callContext } from "./call-context.js";
export type { Suite } from "./conformance.js";
export { ledgerSuite } from "./ledger-suite.js";
export { memoryWorkspace } from "./memory-workspace.js";
export { type ModelScene, type ModelStage, modelSuite } from "./model-suite.js";
export { recordsSuite } from "./records-suite.js";
export {
  hang,
  reply,
  type ScriptedModel,
  type ScriptStep,
  scriptedModel,
  toolCall,
} from "./scripted-model.js";
export { sessionStoreSuite } from "./store-suite.js";
export { requestProblems } from "./strict-request.js";
