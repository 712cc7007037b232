export { reachShape, subagentsSchema } from "./config.js";
export { Family, SUBAGENT_RECORDS } from "./family.js";
export { type SubagentsOptions, subagents } from "./subagents.js";
