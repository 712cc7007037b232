import { realpathSync } from "node:fs";
import { join } from "node:path";
import { checkSessionId, OpenClawError, type SessionRef } from "@openclaw/core";
import { isWithin } from "@openclaw/internal/disk";
import { ifPresent, listNames } from "../disk/files.js";
import { agentHome } from "../paths.js";

/** Archives and sidecar files have a further dot in their names, which no session id has. */
const TRANSCRIPT = /^([\p{L}\p{N}][\p{L}\p{N}_-]{0,63})\.jsonl$/u;

/** Where each agent's session files are. Every path is built here, from checked ids. */
export class Layout {
  readonly stateDir: string;
  readonly #checked = new Map<string, string>();

  constructor(stateDir: string) {
    this.stateDir = stateDir;
  }

  sessions(agentId: string): string {
    const known = this.#checked.get(agentId);
    if (known) return known;
    const folder = join(agentHome(this.stateDir, agentId), "sessions");
    const real = ifPresent(folder, () => realpathSync.native(folder));
    if (!real) return folder;
    const agents = realpathSync.native(join(this.stateDir, "agents"));
    if (isWithin(agents, real) && !isWithin(join(agents, agentId), real)) {
      throw new OpenClawError(
        "agent_isolation",
        `${folder} leads into another agent's directory. Remove the link.`,
      );
    }
    this.#checked.set(agentId, folder);
    return folder;
  }

  transcript({ agentId, sessionId }: SessionRef): string {
    return join(this.sessions(agentId), `${checkSessionId(sessionId)}.jsonl`);
  }

  sessionIds(agentId: string): string[] {
    return listNames(this.sessions(agentId)).flatMap((name) => sessionIdOf(name) ?? []);
  }

  keys(agentId: string): string {
    return join(agentHome(this.stateDir, agentId), "keys");
  }

  locks(agentId: string): string {
    return join(agentHome(this.stateDir, agentId), "locks");
  }
}

export function sessionIdOf(fileName: string): string | undefined {
  return TRANSCRIPT.exec(fileName.normalize())?.[1];
}
