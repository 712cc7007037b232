export { exposeByPrompt, exposeByResult, markWritten } from "./exposing.js";
export { instructionsOf } from "./instructions.js";
export { allow, judgeAll } from "./judge.js";
