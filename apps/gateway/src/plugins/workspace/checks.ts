import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, WORKSPACE_FILES } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import type { Check, Finding, Subject } from "../../plugin.js";
import type { Context, Parts } from "./config.js";
import { isUntouched } from "./seed.js";

const KNOWN = [...WORKSPACE_FILES, "MEMORY.md", "HEARTBEAT.md"];

export const checks: Check<Context>[] = [{ area: "workspace", run: checkWorkspaces }];

async function checkWorkspaces({ agentIds }: Subject, context: Context): Promise<Finding[]> {
  const agents = await Promise.all(agentIds.map(context.agent));
  const findings: Finding[] = [];
  for (const parts of agents) findings.push(...placeOf(parts), ...strays(parts), ...(await contents(parts)));
  return findings;
}

function placeOf({ agent: { id, workspace, movedFrom }, loaded }: Parts): Finding[] {
  if (movedFrom) {
    const message = `The config puts the workspace of ${id} at ${movedFrom}, which does not exist. ${workspace} is used instead.`;
    return [{ level: "note", message }];
  }
  if (existsSync(workspace) || !JSON.stringify(loaded.config.agents ?? {}).includes('"workspace"')) return [];
  const advice = "If you had one, correct the path in the config. Otherwise the first turn makes it.";
  return [{ level: "warning", message: `The workspace of ${id}, ${workspace}, does not exist.`, advice }];
}

/** Files that look meant for the prompt, but have the wrong name or lie in the wrong folder. */
function strays({ context, agent: { id, workspace } }: Parts): Finding[] {
  const { stateDir } = context.paths;
  const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
  const stem = (name: string): string =>
    name
      .normalize("NFKC")
      .trim()
      .toLowerCase()
      .replace(/(\s*\.(md|markdown|txt|rtf))+$/, "")
      .replace(/s$/, "");
  const present = namesIn(workspace).map((name) => name.toLowerCase());
  const near = [agentHome(stateDir, id), ...(dirname(workspace) === stateDir ? [stateDir] : [])];
  return [...new Set([workspace, ...near])].flatMap((folder) =>
    namesIn(folder).flatMap((name): Finding[] => {
      const meant = name.includes(".") && KNOWN.find((known) => stem(known) === stem(name));
      if (!meant || (folder === workspace && name === meant)) return [];
      const [path, right] = [join(folder, name), join(workspace, meant)];
      if (folder === workspace && name.toLowerCase() === meant.toLowerCase())
        return [
          { level: "note", message: `${path} is read as ${meant}. OpenClaw on Linux needs the exact name.` },
        ];
      const advice = present.includes(meant.toLowerCase())
        ? `Merge it into ${right}.`
        : `Rename it to ${right}.`;
      return [{ level: "warning", message: `${path} is never read.`, advice }];
    }),
  );
}

async function contents(parts: Parts): Promise<Finding[]> {
  const { context, agent } = parts;
  // Building its prompt would set the workspace up.
  if (await isUntouched(parts)) return [];
  const preview = await context.runtime.preview({ agentId: agent.id }).catch(messageOf);
  if (typeof preview === "string") return [{ level: "error", message: `Agent ${agent.id}: ${preview}` }];
  return preview.files.flatMap(({ name, path, status, reason }): Finding[] => {
    const level = name === "BOOTSTRAP.md" && status === "skipped" ? "note" : "warning";
    return reason ? [{ level, message: `${path} is ${status}: ${reason}.` }] : [];
  });
}
