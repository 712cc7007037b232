import { isAbsolute } from "node:path";
import { parseKeyPath, valueAt } from "@openclaw/fs-storage";
import type { Check, Finding, PluginContext, Subject } from "../../plugin.js";
import { explainIgnored } from "./ignored-keys.js";
import { checkPermissions } from "./permissions.js";

export const checks: Check<PluginContext>[] = [
  { area: "config", withoutConfig: true, run: checkConfig },
  { area: "permissions", withoutConfig: true, run: checkPermissions },
];

async function checkConfig(_: Subject, context: PluginContext): Promise<Finding[]> {
  const { ignored, warnings, value } = await context.config.inspect();
  return [
    ...ignored.map((path) => explainIgnored(path, valueAt(value, parseKeyPath(path)))),
    ...warnings.map(
      ({ path, message }): Finding => ({
        level: "warning",
        message: `${path}: ${message}.`,
        advice: isAbsolute(path) ? undefined : `Variables can go in ${context.paths.stateDir}/.env.`,
      }),
    ),
  ];
}
