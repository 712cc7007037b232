export { serial, serialByKey, untilAborted } from "./async.js";
export { decodeText, NOT_UTF8, tidyText } from "./decode.js";
export { foldName, namesLike } from "./names.js";
export { isTooDeep, MAX_DEPTH, parseJson, TOO_DEEP } from "./nesting.js";
export { codeOf, isRecord, stackOf, unsetVariableIn } from "./values.js";
