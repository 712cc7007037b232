import type { Target } from "@openclaw/core";
import type { Containment } from "@openclaw/tools";
import { type AgentView, type Port, port } from "../../plugin.js";

export type Mode = "on" | "always" | "off";

export interface ContainmentStatus {
  mode: Mode;
  /** Among the agent's newest sessions. */
  exposed: { sessionKey: string; cause: string; time: number }[];
  markedFiles: number;
}

export interface Contained {
  /** For a tool that learns only as it runs where it would send something. Undefined while containment is off. */
  of(view: AgentView): Containment | undefined;
  /** Throws if a session may not have this address fetched, where nobody can be asked. */
  checkLink(target: Target, url: string): Promise<void>;
  status(view: AgentView): Promise<ContainmentStatus>;
}

export const CONTAINMENT: Port<Contained> = port("containment");
