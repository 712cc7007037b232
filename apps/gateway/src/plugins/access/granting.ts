import { statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { expandHome, realPath, storedPath } from "@openclaw/internal/disk";
import { reasonNotToGrant } from "@openclaw/tools";
import type { AgentParts } from "../../plugin.js";
import { UNDO } from "../undo/api.js";
import type { Grant } from "./api.js";
import { WHAT_A_PROGRAM_CAN_DO } from "./api.js";
import { addGrant, allGrants, removeGrant } from "./book.js";

export interface Wish {
  folder?: string | undefined;
  readOnly?: boolean | undefined;
  program?: string | undefined;
  signIn?: string[] | undefined;
  host?: string | undefined;
  sessionKey?: string | undefined;
}

/** Checks and stores one grant, and says what it means. */
export async function grant(parts: AgentParts, wish: Wish): Promise<string> {
  const { folder, program, host, readOnly, sessionKey } = wish;
  if ([folder, program, host].filter((given) => given !== undefined).length !== 1)
    throw invalid("Name one thing to grant: a folder, --program <name> or --host <host[:port]>.");
  const { id } = parts.agent;
  if (folder !== undefined) {
    const target = folderOf(parts, folder);
    await addGrant(parts, { kind: "folder", target, mode: readOnly ? "read" : "write", sessionKey });
    return readOnly
      ? `Agent ${id} may read ${target}.`
      : `Agent ${id} may read and change ${target}. \`openclaw undo\` takes back what it does there.`;
  }
  if (host !== undefined) {
    const target = hostOf(host);
    await addGrant(parts, { kind: "host", target, mode: "use" });
    return `Agent ${id} may reach ${target} unasked, and send it anything that it can read.`;
  }
  if (!program || !/^\w[\w.+-]*$/.test(program))
    throw invalid(`"${program}" is not a program's name. Give it without a path, such as gh.`);
  const signIn = wish.signIn?.map((path) => realPath(absolute(parts, path)));
  await addGrant(parts, { kind: "program", target: program, mode: "use", signIn });
  return `For agent ${id}, ${program} may use your sign-in. ${WHAT_A_PROGRAM_CAN_DO} The rest of a command line cannot read the sign-in.`;
}

export async function revoke(parts: AgentParts, name: string): Promise<void> {
  await removeGrant(parts, name);
  const roots = (await allGrants(parts)).map(({ target }) => target);
  const recorder = await parts.context.find(UNDO)?.recorder(parts);
  await recorder?.exclusively(() => recorder.folders.tidy(roots));
}

/** Why a grant has no effect, if it has none. */
export function problemWith({ kind, target, mode, from }: Grant, parts: AgentParts): string | undefined {
  if (kind !== "folder" || (from && mode === "read")) return undefined;
  if (realPath(target) !== target) return "a link has taken its place";
  return (
    reasonAgainst(target, parts) ??
    (statSync(target, { throwIfNoEntry: false })?.isDirectory() ? undefined : "there is no such folder")
  );
}

function reasonAgainst(path: string, { context, agent }: AgentParts): string | undefined {
  return reasonNotToGrant(path, { ...context.paths, workspace: agent.workspace, hidden: agent.hidden });
}

function folderOf(parts: AgentParts, given: string): string {
  const named = absolute(parts, given);
  const real = realPath(
    statSync(named, { throwIfNoEntry: false })
      ? named
      : storedPath(dirname(named), named.slice(dirname(named).length)),
  );
  const reason = reasonAgainst(real, parts);
  if (reason) throw new OpenClawError("grant_refused", `${real} cannot be granted, because ${reason}.`);
  const stats = statSync(real, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return real;
  if (stats) throw invalid(`${real} is a file. Grant the folder that it is in.`);
  throw invalid(`There is no folder ${real}. Check its spelling, or make it first.`);
}

function absolute({ context }: AgentParts, given: string): string {
  const path = expandHome(given, context.paths.home);
  if (isAbsolute(path)) return path;
  throw invalid(`Give the whole path of "${given}", starting with / or ~.`);
}

/** People paste whole addresses. A port that they spell out is kept, even the usual one. */
function hostOf(given: string): string {
  const [, wildcard = "", rest = ""] = /^(?:[a-z]+:\/\/)?(\*\.)?([^/?#]*)/i.exec(given.trim()) ?? [];
  const url = /[@*\s]/.test(rest) ? null : URL.parse(`http://${rest}`);
  if (!url || (wildcard && !url.hostname.includes(".")))
    throw invalid(
      `"${given}" is not a host. Give one such as api.github.com, *.example.com or localhost:3000.`,
    );
  const port = /:(\d+)$/.exec(rest)?.[1];
  return wildcard + url.hostname.replace(/\.$/, "") + (port ? `:${Number(port)}` : "");
}

function invalid(message: string): OpenClawError {
  return new OpenClawError("invalid_params", message);
}
