import type { CallContext, Extension, MediaReader, Records, Scope } from "@openclaw/core";
import type { Grants } from "./access/reach.js";
import type { AgentToolsConfig } from "./config.js";
import type { Containment } from "./containment.js";
import type { Files } from "./files/files.js";
import type { Executor } from "./sandbox/executor.js";

export type Env = Record<string, string | undefined>;

export interface BuiltinOptions {
  agentId: string;
  workspace: string;
  /** What `~` stands for. */
  home: string;
  /** Out of reach, but for the workspace and the skill folders in it. */
  stateDir: string;
  /** More paths to keep out of reach: the config file and the other agents' workspaces. */
  hidden: readonly string[];
  /** Commands get only the harmless part of this. */
  env: Env;
  config: AgentToolsConfig;
  /** Holds the answers of "allow always". */
  approvals: Records;
  /** The folders of the skills on offer, the variables they give to commands, and what those in use say they need. */
  skills(scope: Scope): Promise<{
    folders: string[];
    env: Record<string, string>;
    needs?: { programs: string[]; paths: string[] } | undefined;
  }>;
  /** Without these, only the config opens anything beyond the workspace. */
  grants?: Grants | undefined;
  containment?: Containment | undefined;
  /** A folder for what sandboxed commands keep in `/tmp` and in their caches. Without it, each command starts empty. */
  scratchDir?: string | undefined;
  /** The same agent's tools under its earlier settings. Their background commands stay within reach. */
  previous?: Extension | undefined;
  /** Called when a background command ends and the model has not seen it end. */
  onBackgroundExit?(text: string, scope: Scope, exposedBy?: string): void;
  /** Called for each command that was still running at `stop()`. */
  onCutShort?(): void;
  /** Goes around each write and removal of a file tool, with the real path. */
  aroundChange?(path: string, context: CallContext, change: () => Promise<void>): Promise<void>;
  /** Takes the place of the real disk for every file tool. */
  files?: Files;
  /** Runs every command, in place of whichever executor the config would choose. */
  executor?: Executor;
  /** Lets `read` and `web_fetch` take documents, and pictures of any size. */
  readMedia?: MediaReader | undefined;
  /** Gives a file that someone sent, for `read` of `attachment:<id>`. */
  attachment?(id: string): Promise<Uint8Array | undefined>;
  /** Takes the place of DNS for `web_fetch`. */
  resolveHost?(host: string): Promise<string[]>;
}
