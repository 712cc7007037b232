import type { Scope } from "@openclaw/core";
import { type AgentView, type Port, port } from "../../plugin.js";

export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The key under `workspace` that a migration sets when OpenClaw's database says that the first run is over. */
export const SET_UP_ELSEWHERE = "set-up-elsewhere";

export interface Workspaces {
  /** Makes the folders and whichever files are missing, and overwrites nothing. Gives the names that it wrote. */
  seed(view: AgentView, language?: Language): Promise<string[]>;
  /** Whether a session is the one that BOOTSTRAP.md is for. */
  isFirstRun(view: AgentView, scope: Scope): Promise<boolean>;
  /** Lets the first conversation happen again. */
  rearm(view: AgentView): Promise<void>;
}

export const WORKSPACES: Port<Workspaces> = port("workspaces");
