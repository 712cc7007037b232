import type { MediaReader } from "@openclaw/core";
import { type AgentView, type Port, port } from "../../plugin.js";

/** Reads documents and pictures for an agent. */
export const READ_MEDIA: Port<(view: AgentView) => MediaReader> = port("read media");
