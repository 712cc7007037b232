import type { Protection } from "@openclaw/tools";
import { type AgentView, type Port, port } from "../../plugin.js";

/** Says what stands between an agent's commands and the machine. */
export const PROTECTION: Port<(view: AgentView) => Promise<Protection>> = port("protection");
