import type { Family } from "@openclaw/subagents";
import { type Port, port } from "../../plugin.js";

/** The sub-agents that are running, of all agents. */
export const RUNNING_SUBAGENTS: Port<Pick<Family, "resume" | "settled">> = port("running sub-agents");
