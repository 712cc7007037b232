import type { Gateway } from "../../gateway.js";
import { warn } from "../../terminal/output.js";

const NAMED = 3;

/** One line, however old the config is. */
export async function warnOfIgnoredKeys(gateway: Gateway): Promise<void> {
  const { ignored, unmigrated, unread = [] } = await gateway.request("agent.ready", {});
  warnOfFiles(unmigrated);
  for (const { path, message } of unread) warn(`${path}: ${message}.`);
  if (ignored.length === 0) return;
  const more = ignored.length > NAMED ? ` and ${ignored.length - NAMED} more` : "";
  warn(
    `Ignoring unknown config keys: ${ignored.slice(0, NAMED).join(", ")}${more}. See \`openclaw doctor\`.`,
  );
}

/** For listings that would otherwise look as if something had been lost. */
export async function warnOfUnmigrated(gateway: Gateway): Promise<void> {
  warnOfFiles((await gateway.request("migrate.pending", {})).paths);
}

function warnOfFiles(paths: readonly string[]): void {
  if (paths.length > 0)
    warn(`Not carried over yet: ${paths.join(", ")}. See \`openclaw migrate --dry-run\`.`);
}
