export { inBackgroundAfter, serial, serialByKey, untilAborted } from "./async.js";
export { decodeText, NOT_UTF8, tidyText } from "./decode.js";
export { durationMs } from "./duration.js";
export { type Emphasis, mayStrikeOut, unspacedEmphasis } from "./markdown.js";
export { foldName, namesLike } from "./names.js";
export { isTooDeep, MAX_DEPTH, parseJson, TOO_DEEP } from "./nesting.js";
export { isOpenWorkCode, leavesWorkOpen } from "./open-work.js";
export { canonicalJson, counted, digest, head, shorten, tail } from "./text.js";
export { codeOf, isRecord, recordOf, stackOf, unsetVariableIn, valueAt } from "./values.js";
