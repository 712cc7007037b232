export { memoryRecords } from "../storage/memory-records.js";
export { callContext } from "./call-context.js";
