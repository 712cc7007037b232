export { reachShape, subagentsSchema } from "./config.js";
export { Family } from "./family.js";
export { type SubagentsOptions, subagents } from "./subagents.js";
