import { accessSync, chmodSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@openclaw/core";
import { agentsOnDisk, isWithin, sessionUpkeep } from "@openclaw/fs-storage";
import { secretFilesOf } from "../config/secret-files.js";
import { upkeepOf } from "../storage/upkeep.js";
import {
  refuseFormerHome,
  refuseUnmigrated,
  refuseWhileUpstreamRuns,
  unreadFiles,
} from "../switching/guard.js";
import type { Check, Finding } from "./finding.js";

const OTHERS = 0o077;

export const checkSwitch: Check = async ({ host }) => {
  const findings: Finding[] = [];
  for (const refuse of [refuseWhileUpstreamRuns, refuseFormerHome, refuseUnmigrated]) {
    await (async () => refuse(host))().catch((error: unknown) =>
      findings.push({ level: "error", message: messageOf(error) }),
    );
  }
  if (findings.length > 0) return findings;
  const advice = "`openclaw migrate --dry-run` shows what is in it.";
  return (await unreadFiles(host)).map((path) => ({
    level: "warning",
    message: `${path} is not carried over, or has changed since.`,
    advice,
  }));
};

export const checkTranscripts: Check = async ({ host }) => {
  const { stateDir } = host.paths;
  const upkeep = upkeepOf(host);
  const findings: Finding[] = [];
  for (const agentId of agentsOnDisk(stateDir)) {
    await host.storage.sessions
      .lookup(agentId, `agent:${agentId}:main`)
      .catch((error: unknown) => findings.push({ level: "error", message: messageOf(error) }));
    const sessionIds = await upkeep.sessionIds(agentId);
    if (host.database && sessionIds.length === 0 && sessionUpkeep(stateDir).sessionIds(agentId).length > 0) {
      findings.push({
        level: "warning",
        message: `The agent "${agentId}" has sessions in files, which are not read, and none in the database.`,
        advice: "`openclaw storage copy files postgres` carries them over.",
      });
    }
    for (const sessionId of sessionIds) {
      const [first, ...others] = await upkeep.verify({ agentId, sessionId });
      if (!first) continue;
      const more = others.length > 0 ? `, and ${others.length} more` : "";
      findings.push({
        level: "error",
        message: `${first.file} is damaged at line ${first.line}: ${first.reason}${more}.`,
        advice: "`openclaw sessions repair` keeps what can be read, and the original.",
        fix: async () =>
          `Mended ${first.file}. The original is ${await upkeep.repair({ agentId, sessionId })}.`,
      });
    }
  }
  return findings;
};

/** The state directory's own mode shields all that is in it. Secrets get a second line of defence. */
export const checkPermissions: Check = async ({ host, agents }) => {
  const { stateDir, configFile } = host.paths;
  if (!existsSync(stateDir)) return [];
  const findings: Finding[] = [];
  try {
    accessSync(stateDir, constants.W_OK);
  } catch (error) {
    const advice = "Check its owner and mode, or set OPENCLAW_STATE_DIR to a copy that can be written.";
    findings.push({
      level: "error",
      message: `${stateDir} cannot be written (${Object(error).code}).`,
      advice,
    });
  }
  if (process.platform === "win32") return findings;
  const paths = [
    ...[stateDir, configFile, join(stateDir, ".env"), join(stateDir, "credentials")],
    ...agents.flatMap(({ loaded, agent }) => [
      ...loaded.files,
      ...secretFilesOf(loaded, host.paths),
      join(agent.agentDir, "auth-profiles.json"),
    ]),
  ];
  for (const path of [...new Set(paths)].filter(existsSync)) {
    const mode = statSync(path).mode & 0o777;
    if ((mode & OTHERS) === 0) continue;
    const tighter = mode & ~OTHERS;
    findings.push({
      level: "warning",
      message: `${path} is open to other users (permissions ${mode.toString(8)}).`,
      advice: `chmod ${tighter.toString(8)} ${path}`,
      // A file elsewhere may be shared on purpose.
      fix: isWithin(realpathSync(stateDir), realpathSync(path))
        ? async () => {
            chmodSync(path, tighter);
            return `Changed the permissions of ${path} from ${mode.toString(8)} to ${tighter.toString(8)}.`;
          }
        : undefined,
    });
  }
  return findings;
};
