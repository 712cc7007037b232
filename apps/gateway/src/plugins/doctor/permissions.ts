import { accessSync, chmodSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "@openclaw/internal";
import { isWithin } from "@openclaw/internal/disk";
import type { Finding, PluginContext, Subject } from "../../plugin.js";

const OTHERS = 0o077;

/** The state directory's own mode shields all that is in it. Secrets get a second line of defence. */
export async function checkPermissions({ agentIds }: Subject, context: PluginContext): Promise<Finding[]> {
  const agents = await Promise.all(agentIds.map(context.agent));
  const { stateDir, configFile } = context.paths;
  if (!existsSync(stateDir)) return [];
  const findings: Finding[] = [];
  try {
    accessSync(stateDir, constants.W_OK);
  } catch (error) {
    const advice = "Check its owner and mode, or set OPENCLAW_STATE_DIR to a copy that can be written.";
    findings.push({
      level: "error",
      message: `${stateDir} cannot be written (${codeOf(error)}).`,
      advice,
    });
  }
  if (process.platform === "win32") return findings;
  const paths = [
    ...[stateDir, configFile, join(stateDir, ".env"), join(stateDir, "credentials")],
    ...agents.flatMap(({ loaded, agent }) => [
      ...loaded.files,
      ...loaded.secretFiles,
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
}
